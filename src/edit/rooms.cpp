#include "edit/rooms.h"

#include "edit/hallways.h"
#include "edit/pins.h"
#include "edit/refused.h"
#include "layout/adjacency.h"
#include "layout/jostle.h"
#include "layout/reroute.h"
#include "model/floor.h"

namespace undercroft {
namespace {

std::vector<Area> largestFirst(const Area& area) {
    std::vector<Area> pieces = area.pieces();
    std::ranges::stable_sort(pieces, std::greater{}, &Area::cellCount);
    return pieces;
}

void refuseTooMuchFloor(const Level& level, const Area& area) {
    constexpr std::int64_t tooLittleToMatter = 10'000;
    if (area.cellCount() > tooLittleToMatter &&
        area.cellCount() + floorCellCount(level) > limits::drawnFloorCells)
        throw Refused(Refused::Cause::TooLarge);
}

void repoint(Level& level, const HallwayId& id, const RoomId& from, const RoomId& to) {
    level.change(id, [&](Hallway& hallway) { (hallway.from == from ? hallway.from : hallway.to) = to; });
}

/// Moves the items that have lost their floor to the nearest free cell of `area`. Returns how many.
int rescueItems(Level& level, const Level& before, const Area& lost, const Area& area) {
    std::map<Cell, std::vector<Item>> piles;
    for (const Item* item : itemsOn(before, lost))
        piles[item->at].push_back(*item);
    int count = 0;
    for (const auto& [at, items] : piles) {
        const std::optional<Cell> cell = nearestFreeCell(level, area, at);
        if (!cell)
            throw Refused(Refused::Cause::NoSpaceForContents);
        for (const Item& item : items)
            level.put(moved(item, Motion::by(*cell - at)));
        count += static_cast<int>(items.size());
    }
    return count;
}

void absorb(Details& kept, const Details& other) {
    if (kept.name.empty())
        kept.name = other.name;
    else if (!other.name.empty() && other.name != kept.name)
        kept.name += ", " + other.name;
    if (!other.notes.empty())
        kept.notes += (kept.notes.empty() ? "" : "\n") + other.notes;
    for (const std::string& tag : other.tags)
        if (!hasTag(kept, tag))
            kept.tags.push_back(tag);
    kept.properties.insert(other.properties.begin(), other.properties.end());
}

} // namespace

int nextRoomNumber(const Level& level) {
    int highest = 0;
    for (const Room& room : level.rooms().all())
        highest = std::max(highest, room.number.value_or(0));
    return std::min(highest + 1, limits::roomNumber);
}

void joinToNearest(Level& level, const Ids<Room>& rooms, Random& ids) {
    constexpr std::size_t mostTried = 8;
    constexpr int straightIsWorth = 4;
    Box bounds;
    std::vector<const Room*> group;
    for (const RoomId& id : rooms)
        bounds = bounds | group.emplace_back(&level[id])->bounds();
    Found<Room> near;
    for (int reach = 16;
         !rooms.empty() && near.size() < std::min(rooms.size() + mostTried, level.rooms().size()); reach *= 4)
        near = level.rooms().in(bounds.grown(reach));
    // Only so many pairs are measured, so the likeliest come first.
    std::ranges::stable_sort(near, {},
                             [&](const Room* room) { return stepsBetween(room->bounds(), bounds); });
    std::set<std::tuple<int, RoomId, RoomId>> pairs;
    for (const Room* other : near) {
        if (rooms.contains(other->id))
            continue;
        const auto distance = [&](const Room* own) { return stepsBetween(own->area, other->area); };
        const Room* own = std::ranges::min(group, {}, distance);
        pairs.emplace(distance(own) + (facings(own->area, other->area, 2 * limits::coordinate, 1).empty()
                                           ? straightIsWorth
                                           : 0),
                      other->id, own->id);
        if (pairs.size() * rooms.size() > 1'000'000)
            break;
    }
    for (const auto& [distance, other, own] : pairs | std::views::take(mostTried))
        if (tryJoining(level, other, own, ids))
            return;
}

RoomId addRoom(Level& level, const Area& area, Joining joining, Random& ids) {
    refuseTooMuchFloor(level, area);
    const std::vector<Area> pieces = largestFirst(clearOfPinned(level, area, {}));
    if (pieces.empty())
        throw Refused(Refused::Cause::NoSpace);
    const Level before = level;
    RoomId id = level.freshId<Room>(ids);
    level.put(Room{.id = id, .area = pieces.front(), .number = nextRoomNumber(level), .pinned = true});
    jostle(level, before, {id});
    followRooms(level, before);
    if (joining == Joining::ToNearest)
        joinToNearest(level, {id}, ids);
    return id;
}

Reshaped reshapeRoom(Level& level, const RoomId& id, const Area& area, Random& ids) {
    const Level before = level;
    const Room& old = before[id];
    if (!limits::world().contains(area.bounds()))
        throw Refused(Refused::Cause::NoSpace);
    refuseTooMuchFloor(level, area - old.area);
    // Floor that is added counts only where it is clear of pinned things and reaches the room.
    std::vector<Area> pieces = largestFirst((area & old.area) | clearOfPinned(level, area - old.area, {id}));
    if (pieces.size() > 1)
        std::erase_if(pieces, [&](const Area& piece) { return !piece.intersects(old.area); });
    if (pieces.empty())
        throw Refused(area.empty() ? Refused::Cause::TooSmall : Refused::Cause::NoSpace);
    if (pieces.front() == old.area)
        return {Selection(id)};

    Reshaped result;
    std::vector<RoomId> parts;
    Area all;
    for (const Area& piece : pieces) {
        Room part = parts.empty() ? old : Room{.id = level.freshId<Room>(ids), .kind = old.kind};
        if (!parts.empty() && old.number)
            part.number = nextRoomNumber(level);
        part.area = piece;
        part.pinned = true;
        result.rooms.add(parts.emplace_back(part.id));
        level.put(std::move(part));
        all = all | piece;
    }
    for (const Hallway* hallway : before.hallwaysOf(id)) {
        const Area& course = hallway->broken() ? before[hallway->otherEnd(id)].area : hallway->area;
        repoint(level, hallway->id, id, std::ranges::min(parts, {}, [&](const RoomId& part) {
                    return stepsBetween(level[part].area, course);
                }));
    }
    jostle(level, before, result.rooms.of<Room>());
    result.itemsMoved = rescueItems(level, before, old.area - all, all);
    followRooms(level, before);
    for (const RoomId& part : parts | std::views::drop(1))
        tryJoining(level, id, part, ids);
    return result;
}

Reshaped splitRoom(Level& level, const RoomId& id, Random& ids) {
    const Box bounds = level[id].bounds();
    const Axis longer = bounds.width() >= bounds.height() ? Axis::X : Axis::Y;
    const int middle = bounds.centre().on(longer);
    if (bounds.span(longer).length() < 3)
        throw Refused(Refused::Cause::TooSmall);
    return reshapeRoom(
        level, id,
        level[id].area - Area(Box::oriented(longer, {middle, middle + 1}, bounds.span(across(longer)))), ids);
}

RoomId mergeRooms(Level& level, const Ids<Room>& rooms) {
    const Level before = level;
    Room merged = before[std::ranges::min(
        rooms, {}, [&](const RoomId& id) { return before[id].number.value_or(limits::roomNumber); })];
    std::vector<Box> floor;
    Ids<Hallway> inner;
    const auto isOthers = [&](const Room& room) { return !rooms.contains(room.id); };
    for (const RoomId& id : rooms) {
        const Room& room = before[id];
        std::ranges::copy(room.area.boxes(), std::back_inserter(floor));
        for (const Neighbour& neighbour : neighboursOf(before, room)) {
            const Box gap =
                neighbour.facing.hallway(neighbour.facing.shared.lo, neighbour.facing.shared.length());
            if (rooms.contains(neighbour.room->id) && !before.rooms().any(gap.grown(1), isOthers))
                floor.push_back(gap);
        }
        for (const Hallway* hallway : before.hallwaysOf(id)) {
            if (!rooms.contains(hallway->otherEnd(id)))
                repoint(level, hallway->id, id, merged.id);
            else if (inner.insert(hallway->id).second)
                std::ranges::copy(hallway->area.boxes(), std::back_inserter(floor));
        }
        if (id != merged.id) {
            absorb(merged.details.edit(), *room.details);
            merged.kind = std::min(merged.kind, room.kind);
            level.erase(id);
        }
    }
    merged.area = Area(floor);
    merged.pinned = true;
    if (!merged.area.inOnePiece())
        throw Refused(Refused::Cause::NotTogether);
    for (const HallwayId& id : inner) {
        for (const Door* door : before.doorsOf(id))
            level.erase(door->id);
        level.erase(id);
    }
    level.put(merged);
    forgetMissingRooms(level);
    followRooms(level, before);
    return merged.id;
}

} // namespace undercroft
