// Rooms stand on a lattice. Rings of them are joined in a chain or a tree by single hallways, which is where
// the locks will go, so a ring's lock is met before its key is found on the far side of the ring.
#include "generate/gates.h"
#include "generate/styles.h"
#include "layout/connect.h"
#include "layout/router.h"
#include "model/catalogue.h"
#include "model/floor.h"

#include <boost/container/static_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

namespace undercroft {
namespace {

/// Lattice points in order, from the one that is entered first.
using Ring = boost::container::static_vector<Cell, 12>;

class RingBuilder {
public:
    explicit RingBuilder(Groundwork& work)
        : work_(work),
          level_(work.level),
          random_(work.random),
          pitch_(work.sides().most + 1 + (100 - work.recipe().density) / 25) {}

    void build() {
        const int locks = std::max(2, work_.recipe().locks);
        const int usualSize = std::clamp(work_.roomsLeft / locks, 4, 8);
        for (int reach = 0; open_.empty() && work_.roomsLeft >= 4 && reach < 40; ++reach)
            if (const auto ring = bestRing(
                    {Cell{random_.between(-reach, reach), random_.between(-reach, reach)}}, usualSize, false))
                lay(*ring, {});
        // Each ring hangs from the last one, near its way in, while there is space there.
        for (std::size_t oldest = 0; work_.roomsLeft >= 4 && oldest < open_.size();) {
            std::optional<Ring> ring = bestRing(last_, usualSize, true);
            if (!ring)
                ring = bestRing({open_[oldest++]}, usualSize, true);
            if (ring)
                lay(Ring(ring->begin() + 1, ring->end()), ring->front());
        }
        random_.shuffle(open_);
        for (std::size_t i = 0; work_.roomsLeft > 0 && i < open_.size(); ++i)
            if (const std::optional<Cell> spur = addSpur(open_[i]))
                open_.push_back(*spur);
    }

private:
    Cell centreOf(Cell point) const { return work_.middle + (point - Cell{}) * pitch_; }
    Box plotOf(Cell point) const {
        const int side = work_.sides().most;
        return {centreOf(point).x - side / 2, centreOf(point).y - side / 2, side, side};
    }
    bool isFree(Cell point) const { return !rooms_.contains(point) && work_.isClear(plotOf(point), 1); }

    /// The rim of a rectangle, beginning at the point.
    Ring ringThrough(Cell point, int size) {
        const int width = random_.between(2, size / 2);
        const Box box(0, 0, width, size / 2 + 2 - width);
        Ring ring;
        Cell at;
        for (const Direction side : {Direction::East, Direction::South, Direction::West, Direction::North})
            for (; box.contains(at + side); at = at + side)
                ring.push_back(at);
        if (random_.chance(50))
            std::ranges::reverse(ring);
        std::ranges::rotate(ring, ring.begin() + random_.between(0, size - 1));
        const Offset shift = point - ring.front();
        for (Cell& each : ring)
            each = each + shift;
        return ring;
    }

    /// Of some random tries, the one nearest the middle. If `beside`, the point that it hangs from comes
    /// first.
    std::optional<Ring> bestRing(const Ring& anchors, int usualSize, bool beside) {
        std::optional<std::pair<int, Ring>> best;
        for (int i = 0; i < 24; ++i) {
            const int size =
                std::clamp((usualSize + random_.between(-1, 1)) / 2 * 2, 4, work_.roomsLeft / 2 * 2);
            const int place = random_.between(0, static_cast<int>(anchors.size()) - 1);
            Ring ring = ringThrough(
                beside ? anchors[place] + directions[random_.between(0, 3)] : anchors[place], size);
            const auto remoteness = [](Cell point) { return point.x * point.x + 4 * point.y * point.y; };
            const int cost = remoteness(std::ranges::max(ring, {}, remoteness)) + 2 * place;
            if ((best && best->first <= cost) ||
                std::ranges::any_of(ring, [&](Cell point) { return rooms_.contains(point); }) ||
                !std::ranges::all_of(ring, [&](Cell point) { return isFree(point); }))
                continue;
            if (beside)
                ring.insert(ring.begin(), anchors[place]);
            best.emplace(cost, std::move(ring));
        }
        return best ? std::optional(best->second) : std::nullopt;
    }

    const RoomId& addRoom(Cell point) {
        const Box size = work_.randomBox();
        const Box box = size + (centreOf(point) - Cell{size.width() / 2, size.height() / 2});
        return rooms_[point] = work_.add(work_.randomShape(box));
    }

    std::optional<HallwayId> join(Cell from, Cell to, bool primary) {
        const Hallway hallway{.from = rooms_.at(from), .to = rooms_.at(to), .primary = primary};
        const auto route = straightRoute(
            level_,
            {.from = &level_[hallway.from], .to = &level_[hallway.to], .width = work_.recipe().hallwayWidth});
        return route ? std::optional(addHallway(level_, hallway, *route, random_, Doors::Varied))
                     : std::nullopt;
    }

    std::optional<Cell> addSpur(Cell from, std::optional<HallwayId>* way = nullptr) {
        const int turn = random_.between(0, 3);
        for (int i = 0; i < 4 && work_.roomsLeft > 0; ++i) {
            if (const Cell point = from + directions[(turn + i) % 4]; isFree(point)) {
                addRoom(point);
                const std::optional<HallwayId> hallway = join(from, point, true);
                if (way)
                    *way = hallway;
                return point;
            }
        }
        return std::nullopt;
    }

    void put(Cell point, std::string_view itemKind, std::string_view opens = {}) {
        const Area& area = level_[rooms_.at(point)].area;
        if (const std::optional<Cell> cell = nearestFreeCell(level_, area, area.centre()))
            level_.put(Item{.id = level_.freshId<Item>(random_),
                            .kind = Word(itemKind),
                            .at = *cell,
                            .key = Word(opens)});
    }

    void lay(const Ring& ring, std::optional<Cell> anchor) {
        for (const Cell point : ring)
            addRoom(point);
        if (anchor)
            join(*anchor, ring.front(), true);
        else if (!firstItem(level_, kinds::start))
            put(ring.front(), kinds::start);
        bool whole = true;
        for (std::size_t i = 1; i < ring.size(); ++i)
            whole = join(ring[i - 1], ring[i], true) && whole;
        const std::optional<HallwayId> home = join(ring.back(), ring.front(), false);
        open_.insert(open_.end(), ring.begin(), ring.end());
        last_.assign(ring.begin() + 1, ring.end());
        if (home && whole)
            addPattern(ring, *home);
    }

    void addPattern(const Ring& ring, const HallwayId& home) {
        constexpr int mostVaults = 3;
        switch ((patterns_++ + firstPattern_) % 4) {
        case 0: hangGate(level_, home, rooms_.at(ring.back()), {.kind = DoorKind::OneWay}, random_); break;
        case 1: hangGate(level_, home, rooms_.at(ring.back()), {.kind = DoorKind::Secret}, random_); break;
        case 2: // Two ways round, and one of them is dangerous.
            for (std::size_t i = 1; i < ring.size() / 2; ++i)
                tagRoom(level_, rooms_.at(ring[i]), roles::danger);
            break;
        default: // A vault by the way in, with its small key on the far side.
            std::optional<HallwayId> way;
            const std::optional<Cell> vault = vaults_ < mostVaults ? addSpur(ring[1], &way) : std::nullopt;
            if (vault && way &&
                hangGate(level_, *way, rooms_.at(ring[1]), {.kind = DoorKind::Locked, .key = Word(smallKey)},
                         random_)) {
                ++vaults_;
                put(ring[ring.size() / 2 + 1], kinds::key, smallKey);
                tagRoom(level_, rooms_.at(*vault), roles::treasure);
                work_.closed.insert(rooms_.at(*vault));
            }
        }
    }

    Groundwork& work_;
    Level& level_;
    Random& random_;
    int pitch_;
    int firstPattern_ = random_.between(0, 3);
    int patterns_ = 0;
    int vaults_ = 0;
    boost::unordered_flat_map<Cell, RoomId> rooms_;
    std::vector<Cell> open_; ///< Every point that more may hang from.
    Ring last_;
};

} // namespace

void cyclicRooms(Groundwork& work) {
    RingBuilder(work).build();
}

} // namespace undercroft
