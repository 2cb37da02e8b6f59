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

bool isBulky(const Level& level, const Rule& rule) {
    return std::ranges::any_of(rule.kinds | std::views::keys,
                               [&](const Word& kind) { return isBulky(level, kind); });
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
    for (const Box& box : floorBoxes(level, window))
        cells += (box & window).cellCount();
    plots_.reserve(cells); // The sites point into it.
    for (const Room* room : rooms)
        addSite({.room = room, .hash = Random{room->id.text()}()}, room->area, window);
    for (const Hallway* hallway : hallways)
        addSite({.hallway = hallway, .hash = Random{hallway->id.text()}()}, hallway->area, window);
}

void Ground::addSite(Site site, const Area& area, const Box& window) {
    const Level& level = board_.level();
    const bool deadEnd = site.room && level.hallwaysOf(site.room->id).size() == 1;
    // Floor that is shared belongs to the first that has it.
    const bool shares = site.room ? level.rooms().in(area.bounds()).size() > 1
                                  : level.hallways().in(area.bounds()).size() > 1;
    const auto owns = [&](Cell cell, Spot spot) {
        if (site.room)
            return !shares || level.rooms().at(cell) == site.room;
        return !board_.has(spot, mark::room) && (!shares || level.hallways().at(cell) == site.hallway);
    };
    const std::size_t first = plots_.size();
    for (const Box& box : area.boxes())
        board_.forEachSpot(box & window, [&](Cell cell, Spot spot) {
            if (!board_.has(spot, mark::door) && owns(cell, spot))
                plots_.push_back({cell, spot, traitsOf(site, spot, deadEnd)});
        });
    site.origin = area.bounds().origin();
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

Traits Ground::traitsOf(const Site& site, Spot spot, bool deadEnd) const {
    std::array<bool, 4> walls{};
    bool open = true;
    bool beforeWayIn = false;
    for (const Direction direction : directions) {
        const Spot next = board_.next(spot, direction);
        walls[static_cast<int>(direction)] = !board_.has(next, mark::floor);
        open = open && board_.has(next, mark::floor) &&
               board_.has(board_.next(next, clockwise(direction)), mark::floor);
        beforeWayIn = beforeWayIn || board_.has(next, mark::hallway);
    }
    const auto wallCount = std::ranges::count(walls, true);
    Traits traits = traitOf(Where::Anywhere);
    const auto add = [&](Traits trait, bool applies) { traits |= applies ? trait : Traits{}; };
    add(traitOf(Where::Open), open);
    add(traitOf(Where::DeadEnd), deadEnd || wallCount == 3);
    if (site.room && site.room->kind == RoomKind::Room) {
        add(traitOf(Where::Wall), wallCount > 0);
        add(traitOf(Where::Corner), (walls[0] || walls[2]) && (walls[1] || walls[3]));
        add(roomy, !beforeWayIn);
        return traits;
    }
    add(traitOf(Where::Hallway), true);
    int width = site.hallway ? site.hallway->width.value_or(board_.level().recipe().hallwayWidth) : 1;
    for (const Box& box : site.hallway ? site.hallway->area.boxes() : std::span<const Box>())
        width = std::max(width, std::min(box.width(), box.height()));
    const auto spans = [&](Direction sideways) {
        return Range{1, width}.contains(widthAcross(spot, sideways));
    };
    add(traitOf(Where::Across) | acrossEastwards, spans(Direction::East));
    add(traitOf(Where::Across), spans(Direction::South));
    return traits;
}

bool Ground::covers(const Zone& zone, const Site& site) {
    switch (zone.scope) {
    case Scope::Area: return zone.area.intersects(site.room ? site.room->area : site.hallway->area);
    case Scope::Rooms: return site.room && site.room->kind == RoomKind::Room;
    case Scope::Hallways: return site.hallway || site.room->kind == RoomKind::Corridor;
    case Scope::Tagged: return site.room && hasTag(*site.room->details, zone.tag);
    }
    return false;
}

bool Ground::qualifies(const Zone& zone, const Rule& rule, const Site& site, const Plot& plot,
                       bool bulky) const {
    const Traits needed = traitOf(rule.where) | (bulky ? roomy : Traits{});
    const int distance = distances_.empty() ? -1 : distances_[plot.spot];
    return (plot.traits & needed) == needed && (distance < 0 || distance >= rule.minDistance) &&
           (!rule.skipStartRoom || !site.room || site.room != startRoom_) &&
           (zone.scope != Scope::Area || zone.area.contains(plot.cell));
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
