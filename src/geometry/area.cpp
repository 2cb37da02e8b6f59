#include "geometry/area.h"

#include "base/disjoint_sets.h"
#include "geometry/runs.h"

#include <limits>
#include <map>
#include <vector>

namespace undercroft {
namespace {

/// Passes down a set of boxes, and knows those that the current row goes through.
class Scanline {
public:
    static constexpr int never = std::numeric_limits<int>::max();

    explicit Scanline(std::span<const Box> boxes) {
        for (const Box& box : boxes)
            if (!box.empty())
                ahead_.push_back(box);
        std::ranges::sort(ahead_, std::greater(),
                          [](const Box& box) { return std::pair(box.top(), box.left()); });
        nextChange_ = ahead_.empty() ? never : ahead_.back().top();
    }

    /// The next row in which a box begins, or that lies just below one.
    int nextChange() const { return nextChange_; }
    const Runs& runs() const { return runs_; }

    /// The row must not be past the next change.
    void moveTo(int row) {
        if (row != nextChange_)
            return;
        Boxes crossed;
        const auto admitUpTo = [&](int left) {
            for (; !ahead_.empty() && ahead_.back().top() == row && ahead_.back().left() <= left;
                 ahead_.pop_back())
                crossed.push_back(ahead_.back());
        };
        for (const Box& box : crossed_) {
            admitUpTo(box.left());
            if (box.bottom() > row)
                crossed.push_back(box);
        }
        admitUpTo(never);
        crossed_.assign(crossed.begin(), crossed.end());
        nextChange_ = ahead_.empty() ? never : ahead_.back().top();
        runs_.clear();
        for (const Box& box : crossed_) {
            runs_.push_back({box.left(), box.right()});
            nextChange_ = std::min(nextChange_, box.bottom());
        }
    }

private:
    using Boxes = boost::container::small_vector<Box, 8>;

    Boxes ahead_;   ///< The nearest is last.
    Boxes crossed_; ///< From left to right.
    Runs runs_;
    int nextChange_;
};

/// Each box is as wide as it can be, and then as tall. Boost.Polygon gives the same boxes, but takes several
/// times as long over the handful that a room or a hallway has.
boost::container::small_vector<Box, 1> cellsOf(std::span<const Box> added, std::span<const Box> removed) {
    boost::container::small_vector<Box, 8> boxes;
    boost::container::small_vector<std::size_t, 8> open; // Those that reach the row, from left to right.
    Scanline kept(added);
    Scanline cut(removed);
    while (kept.nextChange() != Scanline::never) {
        const int row = std::min(kept.nextChange(), cut.nextChange());
        kept.moveTo(row);
        cut.moveTo(row);
        const int bottom = std::min(kept.nextChange(), cut.nextChange());
        const auto above = open;
        open.clear();
        auto next = above.begin();
        forEachRun(kept.runs(), cut.runs(), [&](Run run) {
            const Span xs{static_cast<int>(run.lo), static_cast<int>(run.hi)};
            while (next != above.end() && boxes[*next].left() < xs.lo)
                ++next;
            if (next != above.end() && boxes[*next].xs() == xs) {
                boxes[*next] = Box(xs, {boxes[*next].top(), bottom});
                open.push_back(*next);
            } else {
                open.push_back(boxes.size());
                boxes.emplace_back(xs, Span{row, bottom});
            }
        });
    }
    return {boxes.begin(), boxes.end()};
}

/// The boxes are in order of their tops.
DisjointSets piecesOf(std::span<const Box> boxes) {
    DisjointSets pieces(boxes.size());
    for (int i = 0; i < std::ssize(boxes); ++i)
        for (int j = i + 1; j < std::ssize(boxes) && boxes[j].top() <= boxes[i].bottom(); ++j)
            if (boxes[i].touches(boxes[j]))
                pieces.unite(i, j);
    return pieces;
}

} // namespace

Box boundsOf(std::span<const Box> boxes) {
    Box all;
    for (const Box& box : boxes)
        all = all | box;
    return all;
}

Area::Area(std::span<const Box> boxes) : Area(boxes.size() == 1 ? Area(boxes.front()) : Area(boxes, {})) {}

Area::Area(std::span<const Box> added, std::span<const Box> removed)
    : boxes_(cellsOf(added, removed)), bounds_(boundsOf(boxes())) {}

std::int64_t cellCountOf(std::span<const Box> boxes) {
    std::int64_t count = 0;
    for (const Box& box : boxes)
        count += box.cellCount();
    return count;
}

Box Area::core() const {
    constexpr std::size_t mostWorthGrowing = 64;
    if (boxes_.size() == 1)
        return boxes_.front();
    const auto merit = [](const Box& box) {
        return std::pair(std::min(box.width(), box.height()), box.cellCount());
    };
    Box best;
    for (Box box : boxes_) {
        for (const Box& other : boxes_.size() <= mostWorthGrowing ? boxes() : std::span<const Box>())
            if (const Box taller = box | Box(box.xs(), other.ys()); contains(taller))
                box = taller;
        best = std::ranges::max(best, box, {}, merit);
    }
    return best;
}

Cell Area::nearest(Cell cell) const {
    const auto distance = [&](const Box& box) { return stepsBetween(box.nearest(cell), cell); };
    return std::ranges::min(boxes_, {}, distance).nearest(cell);
}

/// The edges of the boxes that look this way, but for where another box lies against them. All the grid lines
/// are laid end to end, with a break between.
Sides Area::sides(Direction out) const {
    Sides found;
    if (boxes_.size() == 1) {
        found.push_back({boxes_.front().beyond(out), out});
        return found;
    }
    constexpr std::int64_t lineLength = std::int64_t{1} << 32U;
    const Axis axis = axisOf(out);
    const auto collect = [&](Runs& runs, bool far) {
        for (const Box& box : boxes_) {
            const std::int64_t middle = (far ? box.span(axis).hi : box.span(axis).lo) * lineLength;
            runs.push_back({middle + box.span(across(axis)).lo, middle + box.span(across(axis)).hi});
        }
        std::ranges::sort(runs, {}, &Run::lo);
    };
    Runs edges;
    Runs against;
    collect(edges, ascends(out));
    if (axis == Axis::Y) // No two boxes lie side by side.
        collect(against, !ascends(out));
    forEachRun(edges, against, [&](Run run) {
        const int wall = static_cast<int>((run.lo + lineLength / 2) >> 32) - (ascends(out) ? 0 : 1);
        found.push_back(
            {Box::oriented(axis, {wall, wall + 1}, {static_cast<int>(run.lo), static_cast<int>(run.hi)}),
             out});
    });
    return found;
}

Sides Area::sides() const {
    Sides found;
    for (const Direction out : directions)
        std::ranges::copy(sides(out), std::back_inserter(found));
    return found;
}

bool Area::contains(const Box& box) const {
    std::int64_t cells = 0;
    for (const Box& own : boxes_)
        cells += (own & box).cellCount();
    return cells == box.cellCount();
}

bool Area::intersects(const Area& other) const {
    return std::ranges::any_of(boxes_, [&](const Box& own) { return other.intersects(own); });
}

bool Area::touches(const Box& box) const {
    return std::ranges::any_of(boxes_, [&](const Box& own) { return own.touches(box); });
}

bool Area::touches(const Area& other) const {
    return std::ranges::any_of(boxes_, [&](const Box& own) { return other.touches(own); });
}

bool Area::inOnePiece() const {
    return !empty() && (boxes_.size() == 1 || piecesOf(boxes()).sizeOf(0) == std::ssize(boxes_));
}

std::vector<Area> Area::pieces() const {
    const DisjointSets sets = piecesOf(boxes());
    std::map<int, std::vector<Box>> byRoot;
    for (int i = 0; i < std::ssize(boxes_); ++i)
        byRoot[sets.find(i)].push_back(boxes_[i]);
    std::vector<Area> found;
    found.reserve(byRoot.size());
    for (const auto& [root, own] : byRoot)
        found.emplace_back(own);
    return found;
}

Area Area::grown(int by) const {
    Area loose = *this;
    for (Box& box : loose.boxes_)
        box = box.grown(by);
    return Area(loose.boxes());
}

Area operator+(Area area, Offset by) {
    for (Box& box : area.boxes_)
        box = box + by;
    area.bounds_ = boundsOf(area.boxes());
    return area;
}

Area operator|(const Area& a, const Area& b) {
    Area loose = a;
    loose.boxes_.insert(loose.boxes_.end(), b.boxes_.begin(), b.boxes_.end());
    return Area(loose.boxes());
}

Area operator&(const Area& a, const Area& b) {
    Area loose;
    for (const Box& one : a.boxes_)
        for (const Box& other : b.boxes_)
            if (one.intersects(other))
                loose.boxes_.push_back(one & other);
    return Area(loose.boxes());
}

Area operator-(const Area& a, const Area& b) {
    return {a.boxes(), b.boxes()};
}

int stepsBetween(const Area& a, const Area& b) {
    int least = std::numeric_limits<int>::max();
    for (const Box& one : a.boxes())
        for (const Box& other : b.boxes())
            least = std::min(least, stepsBetween(one, other));
    return least;
}

} // namespace undercroft
