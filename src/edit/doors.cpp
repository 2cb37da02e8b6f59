#include "edit/doors.h"

#include "edit/hallways.h"
#include "edit/pins.h"
#include "edit/refused.h"
#include "layout/milestones.h"
#include "model/catalogue.h"
#include "model/floor.h"

namespace undercroft {
namespace {

/// Points a one-way door along its hallway.
void aim(Level& level, const DoorId& id, bool forwards) {
    level.change(id, [&](Door& door) { door.dir = directionAlong(level, door, forwards); });
}

HallwayId pierceWall(Level& level, Cell cell, Random& ids) {
    for (const Direction direction : {Direction::East, Direction::South}) {
        const Room* from = level.rooms().at(cell + opposite(direction));
        const Room* to = level.rooms().at(cell + direction);
        if (!from || !to || from == to || hasFloorIn(level, Box(cell).grown(across(axisOf(direction)), 1)))
            continue;
        const Hallway hallway{.id = level.freshId<Hallway>(ids),
                              .from = from->id,
                              .to = to->id,
                              .area = Area(Box(cell)),
                              .primary =
                                  level.hallwaysOf(from->id).empty() || level.hallwaysOf(to->id).empty(),
                              .waypoints = {cell}};
        level.editHeader().keptApart.erase({from->id, to->id});
        level.put(hallway);
        return hallway.id;
    }
    throw Refused(Refused::Cause::NoDoorway);
}

} // namespace

DoorId placeDoor(Level& level, Cell cell, DoorKind kind, Random& ids) {
    if (const Door* door = doorAt(level, cell)) {
        DoorId id = door->id;
        if (kind == DoorKind::OneWay && door->kind == kind)
            level.change(id, [](Door& turned) { turned.dir = opposite(turned.dir); });
        setDoorKinds(level, {id}, kind);
        return id;
    }
    const Hallway* under = level.hallways().at(cell);
    const HallwayId hallway = under ? under->id : pierceWall(level, cell, ids);
    const std::optional<Slice> slice = freeSliceNear(level, level[hallway], cell);
    if (!slice)
        throw Refused(Refused::Cause::NoDoorway);
    DoorId id = level.freshId<Door>(ids);
    level.put(Door{.id = id, .hallway = hallway, .box = slice->box});
    setDoorKinds(level, {id}, kind);
    return id;
}

void setDoorKinds(Level& level, const Ids<Door>& doors, DoorKind kind) {
    const std::vector<Word> keys = kind == DoorKind::Locked ? unusedKeyNames(keyNamesIn(level), doors.size())
                                                            : std::vector<Word>(doors.size());
    auto key = keys.begin();
    for (const DoorId& id : doors) {
        claim(level, id);
        if (level[id].kind == kind)
            continue;
        level.amend(id, [&](Door& door) {
            door.kind = kind;
            door.key = *key++;
            door.dir = Door().dir;
        });
        if (kind == DoorKind::OneWay)
            aim(level, id, true);
    }
}

void moveDoor(Level& level, const DoorId& id, Cell towards) {
    const Level before = level;
    const Door& door = before[id];
    const Hallway& hallway = before[door.hallway];
    if (door.box.contains(towards))
        return;
    const auto distanceTo = [&](const RoomId& end) {
        const Area& room = before[end].area;
        return room.touches(door.box) ? stepsBetween(room.nearest(towards), towards)
                                      : std::numeric_limits<int>::max();
    };
    const RoomId& end = distanceTo(hallway.from) <= distanceTo(hallway.to) ? hallway.from : hallway.to;
    if (hallway.area.contains(towards) || !before[end].area.touches(door.box)) {
        level.erase(id);
        const std::optional<Slice> slice = freeSliceNear(level, hallway, towards);
        if (!slice)
            throw Refused(Refused::Cause::NoDoorway);
        Door slid = door;
        slid.box = slice->box;
        level.put(std::move(slid));
        if (door.kind == DoorKind::OneWay)
            aim(level, id, Milestones(before, hallway).leadsForwards(door));
        claim(level, id);
        return;
    }

    const auto sides = before[end].area.sides();
    const Cell mouth = std::ranges::min(sides, {}, [&](const Side& side) {
                           return stepsBetween(side.wall, Box(towards));
                       }).wall.nearest(towards);
    std::vector<Cell> waypoints = hallway.waypoints;
    std::erase_if(waypoints, [&](Cell cell) { return before[end].area.touches(Box(cell)); });
    waypoints.insert(end == hallway.from ? waypoints.begin() : waypoints.end(), mouth);
    claim(level, id);
    reshapeHallway(level, hallway.id, std::move(waypoints), hallway.width);
    if (!level[hallway.id].area.contains(mouth))
        throw Refused(Refused::Cause::NoRoute);
}

} // namespace undercroft
