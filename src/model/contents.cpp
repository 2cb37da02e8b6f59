#include "model/contents.h"

#include "model/floor.h"

namespace undercroft {
namespace {

template <class Thing>
void addThoseWithin(Selection& selection, const Table<Thing>& things, const Area& area, int slack) {
    for (const Thing* thing : things.in(area.bounds()))
        if (thing->area.intersects(area) && (thing->area - area.grown(slack)).empty())
            selection.add(thing->id);
}

void addContents(Selection& contents, const Level& level, const Room& room) {
    for (const Item* item : itemsOn(level, room.area))
        contents.add(item->id);
    addThoseWithin(contents, level.zones(), room.area, 1);
    addThoseWithin(contents, level.terrain(), room.area, 0);
}

void addContents(Selection& contents, const Level& level, const Hallway& hallway) {
    for (const Door* door : level.doorsOf(hallway.id))
        contents.add(door->id);
    for (const Item* item : itemsOn(level, hallway.area))
        if (!level.rooms().at(item->at))
            contents.add(item->id);
    addThoseWithin(contents, level.terrain(), hallway.area, 0);
}

} // namespace

Selection contentsOf(const Level& level, const Room& room) {
    Selection contents;
    addContents(contents, level, room);
    return contents;
}

Selection contentsOf(const Level& level, const Hallway& hallway) {
    Selection contents;
    addContents(contents, level, hallway);
    return contents;
}

Selection withContents(const Level& level, Selection selection) {
    const Selection chosen = selection;
    for (const RoomId& id : chosen.of<Room>()) {
        addContents(selection, level, level[id]);
        for (const Hallway* hallway : level.hallwaysOf(id))
            if (hallway->from == id && chosen.contains(hallway->to))
                selection.add(hallway->id);
    }
    for (const HallwayId& id : selection.of<Hallway>())
        addContents(selection, level, level[id]);
    return selection;
}

Selection roomsWithContents(const Level& level, const Ids<Room>& rooms) {
    Selection selection;
    selection.edit<Room>() = rooms;
    return withContents(level, std::move(selection));
}

Box boundsOf(const Level& level, const Selection& selection) {
    Box bounds;
    selection.forEach([&](const auto& id) { bounds = bounds | level[id].bounds(); });
    return bounds;
}

Selection everythingIn(const Level& level) {
    Selection all;
    forEachThingType([&]<class Thing> {
        for (const Thing& thing : level.table<Thing>().all())
            all.add(thing.id);
    });
    return all;
}

Room moved(Room room, const Motion& motion) {
    room.area = motion(room.area);
    return room;
}

Hallway moved(Hallway hallway, const Motion& motion) {
    hallway.area = motion(hallway.area);
    for (Cell& waypoint : hallway.waypoints)
        waypoint = motion(waypoint);
    return hallway;
}

Door moved(Door door, const Motion& motion) {
    door.box = motion(door.box);
    if (door.kind == DoorKind::OneWay)
        door.dir = motion(door.dir);
    return door;
}

Item moved(Item item, const Motion& motion) {
    item.at = motion(item.at);
    return item;
}

Zone moved(Zone zone, const Motion& motion) {
    if (zone.scope != Scope::Area)
        return zone;
    zone.area = motion(zone.area);
    std::set<Cell> struck;
    for (const Cell cell : zone.struck)
        struck.insert(motion(cell));
    zone.struck = std::move(struck);
    return zone;
}

Terrain moved(Terrain terrain, const Motion& motion) {
    terrain.area = motion(terrain.area);
    return terrain;
}

} // namespace undercroft
