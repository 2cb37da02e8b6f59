#include "check/validators.h"
#include "layout/reroute.h"

namespace undercroft {

void findStructureProblems(Problems& problems, const Board& board, Cancel cancel) {
    using enum Problem::Code;
    const Level& level = board.level();
    level.rooms().forEachIn(limits::world(), [&](const Room& room) {
        cancel.check();
        // One for each room is enough, or a heap of rooms would give one for every pair.
        level.rooms().any(room.bounds(), [&](const Room& other) {
            const bool overlaps = other.id < room.id && room.area.intersects(other.area);
            if (overlaps)
                problems.push_back(
                    {OverlappingRooms, (room.area & other.area).centre(), {other.id, room.id}});
            return overlaps;
        });
    });
    for (const Hallway* hallway : level.brokenHallways())
        problems.push_back(
            {BrokenHallway,
             Box::spanning(level[hallway->from].area.centre(), level[hallway->to].area.centre()).centre(),
             {hallway->id}});
    level.hallways().forEachIn(limits::world(), [&](const Hallway& hallway) {
        if (!fits(level, hallway))
            problems.push_back({HallwayDoesNotFit, hallway.area.centre(), {hallway.id}});
    });
    cancel.check();
    boost::unordered_flat_map<int, RoomId> numbered;
    for (const Room& room : level.rooms().all())
        if (room.number && !numbered.try_emplace(*room.number, room.id).second)
            problems.push_back({DuplicateNumber, room.area.centre(), {numbered[*room.number], room.id}});
    for (const Item* item : board.itemsOffFloor())
        problems.push_back({ItemOffFloor, item->at, {item->id}});
    for (const Zone& zone : level.zones().all())
        for (const Shortfall& shortfall : zone.shortfalls)
            problems.push_back({.code = ZoneFellShort,
                                .at = zone.area.empty() ? std::nullopt : std::optional(zone.area.centre()),
                                .ids = {zone.id},
                                .shortfall = shortfall});
}

} // namespace undercroft
