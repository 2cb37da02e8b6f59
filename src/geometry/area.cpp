#include "geometry/area.h"

#include "base/disjoint_sets.h"

#include <boost/polygon/polygon.hpp>

#include <map>
#include <vector>

namespace undercroft {
namespace {

namespace polygon = boost::polygon;
using CellSet = polygon::polygon_90_set_data<int>;

CellSet toCellSet(std::span<const Box> boxes) {
    CellSet set;
    for (const Box& box : boxes)
        if (!box.empty())
            set.insert(polygon::rectangle_data<int>(box.left(), box.top(), box.right(), box.bottom()));
    return set;
}

auto toBoxes(const CellSet& set) {
    std::vector<polygon::rectangle_data<int>> rectangles;
    set.get_rectangles(rectangles);
    boost::container::small_vector<Box, 1> boxes;
    for (const auto& r : rectangles)
        boxes.emplace_back(Span{xl(r), xh(r)}, Span{yl(r), yh(r)});
    std::ranges::sort(boxes, {}, [](const Box& box) { return std::pair(box.top(), box.left()); });
    return boxes;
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

Area::Area(const Box& box) {
    if (!box.empty())
        boxes_.push_back(box);
}

Area::Area(std::span<const Box> boxes) {
    if (boxes.size() == 1)
        *this = Area(boxes.front());
    else
        boxes_ = toBoxes(toCellSet(boxes));
}

Box Area::bounds() const {
    Box all;
    for (const Box& box : boxes_)
        all = all | box;
    return all;
}

std::int64_t Area::cellCount() const {
    std::int64_t count = 0;
    for (const Box& box : boxes_)
        count += box.cellCount();
    return count;
}

Box Area::core() const {
    constexpr std::size_t mostWorthGrowing = 64;
    const auto merit = [](const Box& box) {
        return std::pair(std::min(box.width(), box.height()), box.cellCount());
    };
    const auto holds = [&](const Box& strip) {
        std::int64_t cells = 0;
        for (const Box& box : boxes_)
            cells += (box & strip).cellCount();
        return cells == strip.cellCount();
    };
    Box best;
    for (Box box : boxes_) {
        for (const Box& other : boxes_.size() <= mostWorthGrowing ? boxes() : std::span<const Box>())
            if (const Box taller = box | Box(box.xs(), other.ys()); boxes_.size() > 1 && holds(taller))
                box = taller;
        best = std::ranges::max(best, box, {}, merit);
    }
    return best;
}

Cell Area::nearest(Cell cell) const {
    const auto distance = [&](const Box& box) { return stepsBetween(box.nearest(cell), cell); };
    return std::ranges::min(boxes_, {}, distance).nearest(cell);
}

/// Along each grid line, the boxes' near edges count up and their far edges down. Where two boxes meet, they
/// cancel.
Sides Area::sides() const {
    Sides found;
    if (boxes_.size() == 1) {
        for (const Direction out : directions)
            found.push_back({boxes_.front().beyond(out), out});
        return found;
    }
    for (const Direction near : {Direction::North, Direction::West}) {
        const Axis axis = axisOf(near);
        boost::container::small_vector<std::array<int, 3>, 32>
            changes; // The line, the place along it, and by how much.
        for (const Box& box : boxes_) {
            const Span lines = box.span(axis);
            const Span along = box.span(across(axis));
            changes.insert(changes.end(), {{lines.lo, along.lo, 1},
                                           {lines.lo, along.hi, -1},
                                           {lines.hi, along.lo, -1},
                                           {lines.hi, along.hi, 1}});
        }
        std::ranges::sort(changes);
        int count = 0;
        int from = 0;
        for (std::size_t i = 0; i < changes.size();) {
            const auto [line, at, _] = changes[i];
            const int before = count;
            for (; i < changes.size() && changes[i][0] == line && changes[i][1] == at; ++i)
                count += changes[i][2];
            if (before != count && before != 0)
                found.push_back({Box::oriented(axis, before > 0 ? Span{line - 1, line} : Span{line, line + 1},
                                               {from, at}),
                                 before > 0 ? near : opposite(near)});
            from = before != count ? at : from;
        }
    }
    return found;
}

bool Area::intersects(const Box& box) const {
    return std::ranges::any_of(boxes_, [&](const Box& own) { return own.intersects(box); });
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
    using polygon::operators::operator-=;
    CellSet set = toCellSet(a.boxes());
    set -= toCellSet(b.boxes());
    Area rest;
    rest.boxes_ = toBoxes(set);
    return rest;
}

int stepsBetween(const Area& a, const Area& b) {
    int least = std::numeric_limits<int>::max();
    for (const Box& one : a.boxes())
        for (const Box& other : b.boxes())
            least = std::min(least, stepsBetween(one, other));
    return least;
}

} // namespace undercroft
