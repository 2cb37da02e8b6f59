#include "zones/ground.h"

#include "model/catalogue.h"
#include "model/floor.h"

namespace undercroft {
namespace {

constexpr Traits traitOf(Where where) {
    return static_cast<Traits>(1U << static_cast<unsigned>(where));
}

constexpr Traits roomy = 1U << 8U;           ///< In a room, and not before a way in.
constexpr Traits acrossEastwards = 1U << 9U; ///< Otherwise, its slice of hallway runs south.
constexpr unsigned allTraits = 2 * acrossEastwards - 1;

/// Which of the nine cells round a cell are floor: three bits for each column, from the west, with the north
/// highest.
using Surroundings = unsigned;
constexpr Surroundings allRound = 0b111'111'111;

constexpr auto traitsBySurroundings = [](bool inRoom) {
    constexpr Surroundings upright = 0b000'101'000;
    constexpr Surroundings level = 0b010'000'010;
    std::array<Traits, allRound + 1> all{};
    for (Surroundings floor = 0; floor <= allRound; ++floor) {
        const auto add = [&](Where where, bool applies) {
            all[floor] |= applies ? traitOf(where) : Traits{};
        };
        add(Where::Anywhere, true);
        add(Where::Open, floor == allRound);
        add(Where::DeadEnd, std::has_single_bit(floor & (upright | level)));
        add(Where::Wall, inRoom && (~floor & (upright | level)) != 0);
        add(Where::Corner, inRoom && (~floor & upright) != 0 && (~floor & level) != 0);
        add(Where::Hallway, !inRoom);
    }
    return all;
};

/// Slides east along a row, and so reads only three new cells at each step.
class Lookout {
public:
    Lookout(const Board& board, Spot first) : board_(board), ahead_(board.next(first, Direction::West)) {
        takeIn();
        ahead_ = first;
        takeIn();
    }
    /// The traits of the next cell, beginning with the first.
    Traits next(bool inRoom) {
        static constexpr std::array tables{traitsBySurroundings(false), traitsBySurroundings(true)};
        ahead_ = board_.next(ahead_, Direction::East);
        takeIn();
        const bool byWayIn = (hallways_ & 0b010'101'010U) != 0;
        return tables[inRoom ? 1 : 0][floor_ & allRound] | (inRoom && !byWayIn ? roomy : Traits{});
    }

private:
    BOOST_FORCEINLINE void takeIn() {
        for (const Spot spot :
             {board_.next(ahead_, Direction::North), ahead_, board_.next(ahead_, Direction::South)}) {
            floor_ = floor_ << 1U | static_cast<unsigned>(board_.has(spot, mark::floor));
            hallways_ = hallways_ << 1U | static_cast<unsigned>(board_.has(spot, mark::hallway));
        }
    }

    const Board& board_;
    Spot ahead_;
    Surroundings floor_ = 0;
    Surroundings hallways_ = 0;
};

int farthestDistance(std::span<const Zone> zones) {
    int farthest = 0;
    for (const Zone& zone : zones)
        for (const Rule& rule : zone.rules)
            farthest = std::max(farthest, rule.minDistance);
    return farthest;
}

Box windowOf(std::span<const Zone> zones) {
    Box window;
    for (const Zone& zone : zones)
        window = window | (zone.scope == Scope::Area ? zone.bounds() : limits::world());
    return window;
}

} // namespace

Demand::Demand(const Level& level, const Rule& rule)
    : traits(traitOf(rule.where)), distance(rule.minDistance), skipsStartRoom(rule.skipStartRoom) {
    if (std::ranges::any_of(rule.kinds | std::views::keys,
                            [&](const Word& kind) { return isBulky(level, kind); }))
        traits |= roomy;
}

bool Demand::bulky() const {
    return (traits & roomy) != 0;
}

Demand Demand::anywhere() const {
    Demand relaxed = *this;
    relaxed.traits = traitOf(Where::Anywhere);
    return relaxed;
}

Ground::Ground(const Level& level, std::span<const Zone> zones)
    : board_(level, windowOf(zones).grown(farthestDistance(zones) + limits::hallwayWidth + 2)) {
    if (const Item* start = firstItem(level, kinds::start)) {
        startRoom_ = board_.level().rooms().at(start->at);
        if (const Spot spot = board_.spotAt(start->at); farthestDistance(zones) > 0 && board_.isOpen(spot))
            distances_ = board_.distancesFrom(spot, farthestDistance(zones));
    }
    const Box window = windowOf(zones);
    const Found<Room> rooms = board_.level().rooms().in(window);
    const Found<Hallway> hallways = board_.level().hallways().in(window);
    std::int64_t cells = 0;
    const auto count = [&](const auto* thing) {
        for (const Box& box : thing->area.boxes())
            cells += (box & window).cellCount();
    };
    std::ranges::for_each(rooms, count);
    std::ranges::for_each(hallways, count);
    sites_.reserve(rooms.size() + hallways.size());
    plots_.reserve(cells); // The sites point into it.
    for (const Room* room : rooms)
        addSite({.room = room, .hash = Random{room->id.text()}()}, room->area, window);
    for (const Hallway* hallway : hallways)
        addSite({.hallway = hallway, .hash = Random{hallway->id.text()}()}, hallway->area, window);
    if (std::ranges::find(zones, Scope::Area, &Zone::scope) != zones.end())
        for (const Site& site : sites_)
            indexes_.emplace(site.room ? static_cast<const void*>(site.room) : site.hallway, site.index);
}

void Ground::addSite(Site site, const Area& area, const Box& window) {
    const Level& level = board_.level();
    const bool deadEnd = site.room && level.hallwaysOf(site.room->id).size() == 1;
    const bool inRoom = site.room && site.room->kind == RoomKind::Room;
    // Floor that is shared belongs to the first that has it.
    const bool shares = site.room ? level.rooms().in(area.bounds()).size() > 1
                                  : level.hallways().in(area.bounds()).size() > 1;
    const auto owns = [&](Cell cell, Spot spot) {
        if (site.room)
            return !shares || level.rooms().at(cell) == site.room;
        return !board_.has(spot, mark::room) && (!shares || level.hallways().at(cell) == site.hallway);
    };
    const std::size_t first = plots_.size();
    std::optional<Lookout> lookout;
    for (const Box& box : area.boxes())
        board_.forEachSpot(box & window, [&](Cell cell, Spot spot) {
            if (cell.x == (box & window).left())
                lookout.emplace(board_, spot);
            const Traits round = lookout->next(inRoom);
            if (board_.has(spot, mark::door) || !owns(cell, spot))
                return;
            const Traits traits = round | (inRoom ? Traits{} : traitsAcross(site, spot)) |
                                  (deadEnd ? traitOf(Where::DeadEnd) : Traits{});
            const auto distance = static_cast<unsigned>(distances_.empty() ? -1 : distances_[spot]);
            plots_.push_back({Random(site.hash ^ hash_value(Cell{} + (cell - area.bounds().origin())))(),
                              spot, traits & allTraits, distance & Plot::farAway});
        });
    site.index = static_cast<int>(sites_.size());
    site.plots = std::span(plots_).subspan(first);
    sites_.push_back(site);
}

/// How many cells wide the hallway is, from a wall beside this cell to the one opposite, where it runs
/// straight on both ways. Zero elsewhere.
int Ground::widthAcross(Spot spot, Direction sideways) const {
    const auto isFloor = [&](Spot from, Direction direction) {
        return board_.has(board_.next(from, direction), mark::floor);
    };
    if (isFloor(spot, opposite(sideways)))
        return 0;
    int width = 0;
    for (; board_.has(spot, mark::floor); spot = board_.next(spot, sideways)) {
        ++width;
        if (width > limits::hallwayWidth || !isFloor(spot, clockwise(sideways)) ||
            !isFloor(spot, opposite(clockwise(sideways))) || (width > 1 && board_.has(spot, mark::room)))
            return 0;
    }
    return width;
}

Traits Ground::traitsAcross(const Site& site, Spot spot) const {
    int width = site.hallway ? site.hallway->width.value_or(board_.level().recipe().hallwayWidth) : 1;
    for (const Box& box : site.hallway ? site.hallway->area.boxes() : std::span<const Box>())
        width = std::max(width, std::min(box.width(), box.height()));
    const auto spans = [&](Direction sideways) {
        return Range{1, width}.contains(widthAcross(spot, sideways));
    };
    if (spans(Direction::East))
        return traitOf(Where::Across) | acrossEastwards;
    return spans(Direction::South) ? traitOf(Where::Across) : Traits{};
}

std::vector<const Site*> Ground::sitesOf(const Zone& zone) const {
    std::vector<const Site*> found;
    const auto addIfCovered = [&](const auto& thing) {
        if (zone.area.intersects(thing.area))
            found.push_back(&sites_[indexes_.at(&thing)]);
    };
    if (zone.scope == Scope::Area) {
        board_.level().rooms().forEachIn(zone.bounds(), addIfCovered);
        board_.level().hallways().forEachIn(zone.bounds(), addIfCovered);
        return found;
    }
    for (const Site& site : sites_) {
        const bool isRoom = site.room && site.room->kind == RoomKind::Room;
        if (zone.scope == Scope::Tagged ? site.room && hasTag(*site.room->details, zone.tag)
                                        : isRoom == (zone.scope == Scope::Rooms))
            found.push_back(&site);
    }
    return found;
}

boost::container::small_vector<Spot, 4> Ground::footprint(const Rule& rule, const Plot& plot) const {
    boost::container::small_vector<Spot, 4> spots{plot.spot};
    const Direction sideways = (plot.traits & acrossEastwards) != 0 ? Direction::East : Direction::South;
    while (rule.where == Where::Across && board_.has(board_.next(spots.back(), sideways), mark::floor))
        spots.push_back(board_.next(spots.back(), sideways));
    return spots;
}

/// Something bulky cuts nothing off if the open cells beside it still meet by way of the ring round it. It
/// also keeps clear of chests, keys and exits, which must be walked up to.
bool Ground::isFree(Spot spot, bool bulky) const {
    if (board_.has(spot, mark::item | mark::door))
        return false;
    if (!bulky)
        return true;
    const auto passable = [&](Spot other) {
        return board_.isOpen(other) && !board_.has(other, mark::chest | mark::goal | mark::gate);
    };
    int sides = 0;
    int links = 0;
    for (const Direction direction : directions) {
        const Spot side = board_.next(spot, direction);
        if (board_.has(side, mark::chest | mark::goal))
            return false;
        sides += passable(side) ? 1 : 0;
        links += passable(side) && passable(board_.next(side, clockwise(direction))) &&
                         passable(board_.next(spot, clockwise(direction)))
                     ? 1
                     : 0;
    }
    return sides > 0 && sides - links <= 1;
}

} // namespace undercroft
