#include "generate/gates.h"

#include "check/check.h"
#include "check/sweep.h"
#include "layout/milestones.h"
#include "model/catalogue.h"
#include "model/floor.h"

namespace undercroft {
namespace {

/// In a room that can be reached without it.
std::optional<Cell> cellForMissingKey(const Level& level, const Word& key, Random& random) {
    const Survey survey(level);
    Sweep sweep(survey.regions);
    if (key != smallKey)
        sweep.openAllSmallLocks();
    const Item* start = firstItem(level, kinds::start);
    std::optional<std::tuple<bool, std::uint64_t, Cell>> best; // The start's room is the last resort.
    for (const Room& room : level.rooms().all()) {
        const std::optional<Cell> cell =
            room.pinned ? std::nullopt : nearestFreeCell(level, room.area, room.area.centre());
        if (cell && sweep.reached(survey.regions.nodeAt(*cell)) && !hasTag(*room.details, roles::secret))
            best = std::max(
                best, std::optional(std::tuple(!start || !room.area.contains(start->at), random(), *cell)));
    }
    return best ? std::optional(std::get<Cell>(*best)) : std::nullopt;
}

} // namespace

void tagRoom(Level& level, const RoomId& id, std::string_view tag) {
    if (!level[id].pinned && !hasTag(*level[id].details, tag))
        level.amend(id, [&](Room& room) { room.details.edit().tags.emplace_back(tag); });
}

bool hangGate(Level& level, const HallwayId& id, const RoomId& end, Door gate, Random& ids) {
    const Hallway& hallway = level[id];
    const Area& room = level[end].area;
    const Found<Door> doors = level.doorsOf(id);
    const auto near = std::ranges::find_if(
        doors, [&](const Door* door) { return stepsBetween(room, Area(door->box)) <= 3; });
    if (near != doors.end()) {
        gate.id = (*near)->id;
        gate.box = (*near)->box;
    } else if (const auto slice = freeSliceNear(level, hallway, hallway.area.nearest(room.centre()))) {
        gate.id = level.freshId<Door>(ids);
        gate.box = slice->box;
    } else {
        return false;
    }
    gate.hallway = id;
    if (gate.kind == DoorKind::OneWay)
        gate.dir = directionAlong(level, gate, end == hallway.from);
    level.put(std::move(gate));
    return true;
}

Outline::Outline(const Level& level, RoomGraph roomGraph)
    : graph(std::move(roomGraph)),
      tree(graph.treeFrom(graph.roomOf(level, kinds::start))),
      exit(graph.roomOf(level, kinds::exit)) {}

void addMissingKeys(Level& level) {
    std::map<Word, int> lacking;
    for (const Door& door : level.doors().all())
        if (door.kind == DoorKind::Locked)
            lacking[door.key] = door.key == smallKey ? lacking[door.key] + 1 : 1;
    for (const Item& item : level.items().all())
        if (item.kind == kinds::exit && !item.key.empty())
            lacking.emplace(item.key, 1);
    for (const Item& item : level.items().all())
        if (item.kind == kinds::key)
            --lacking[item.key];
    for (const Word& key : level.header().arrivesWith)
        --lacking[key];

    Random random{level.recipe().seed, "missing keys"};
    for (const auto& [key, count] : lacking) {
        for (int i = 0; i < count; ++i) {
            if (const std::optional<Cell> cell = cellForMissingKey(level, key, random))
                level.put(Item{
                    .id = level.freshId<Item>(random), .kind = Word(kinds::key), .at = *cell, .key = key});
        }
    }
}

Ids<Room> assignRoles(Level& level, const Outline& outline, const Level& kept) {
    Random random{level.recipe().seed, "roles"};
    const RoomList& rooms = outline.rooms();
    tagRoom(level, rooms[outline.tree.order.front()].id, roles::start);
    tagRoom(level, rooms[outline.exit].id, roles::boss);
    Ids<Room> deadEnds;
    for (const int index : outline.tree.order | std::views::drop(1)) {
        const Room& room = rooms[index];
        const Hallway* wayIn = outline.tree.bridge[index];
        if (outline.graph.wayCount(index) > 1 || !wayIn || index == outline.exit ||
            room.kind != RoomKind::Room || room.pinned)
            continue;
        const bool gated = hasGate(level, wayIn->id);
        const bool needed = level.items().any(room.bounds());
        if (!gated && !needed && !kept.hallways().find(wayIn->id) && random.chance(level.recipe().secrets) &&
            hangGate(level, wayIn->id, wayIn->otherEnd(room.id), {.kind = DoorKind::Secret}, random)) {
            tagRoom(level, room.id, roles::secret);
            tagRoom(level, room.id, roles::treasure);
        } else if (gated || random.chance(level.recipe().deadEnds)) {
            tagRoom(level, room.id, roles::treasure);
            deadEnds.insert(room.id);
        }
    }
    return deadEnds;
}

} // namespace undercroft
