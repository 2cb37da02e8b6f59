#include "edit/mixtures.h"

#include "edit/doors.h"
#include "edit/hallways.h"
#include "edit/items.h"
#include "edit/pins.h"
#include "edit/rooms.h"
#include "layout/implant.h"
#include "layout/jostle.h"
#include "layout/reroute.h"
#include "model/catalogue.h"
#include "model/floor.h"
#include "zones/populate.h"

namespace undercroft {
namespace {

/// For items that came without a room.
void pasteLooseItem(Level& level, Item item, Selection& pasted, Random& ids) {
    constexpr int reach = 4;
    if (objectionTo(level, item.kind, item.at)) {
        const Box near = Box(item.at).grown(reach);
        const std::optional<Cell> cell =
            nearestFreeCell(level, Area(floorBoxes(level, near)) & Area(near), item.at);
        item.at = cell.value_or(item.at);
    }
    item.zone = {};
    pasted.add(placeItem(level, std::move(item), ids));
}

void pasteLooseDoor(Level& level, const Door& door, Selection& pasted, Random& ids) {
    const DoorId id = placeDoor(level, door.box.centre(), door.kind, ids);
    level.change(id, [&](Door& placed) {
        placed.key = door.key;
        placed.details = door.details;
    });
    pasted.add(id);
}

} // namespace

void moveThings(Level& level, const Selection& selection, Motion motion, Cancel cancel) {
    const Selection group = roomsWithContents(level, selection.of<Room>());
    if (!group.empty())
        motion = moveGroup(level, group, motion, cancel);
    if (motion == Motion{})
        return;
    for (const RoomId& id : group.of<Room>())
        claim(level, id);
    const Selection loose = selection.without(group);
    if (!motion.flipped && motion.quarterTurns == 0)
        moveItems(level, loose.of<Item>(), motion.shift);
    const auto shift = [&](const auto& id) {
        if (!limits::world().contains(moved(level[id], motion).bounds()))
            throw Refused(Refused::Cause::NoSpace);
        level.put(moved(level[id], motion));
        claim(level, id);
    };
    std::ranges::for_each(loose.of<Terrain>(), shift);
    for (const ZoneId& id : loose.of<Zone>()) {
        if (level[id].scope == Scope::Area) {
            shift(id);
            runZone(level, id);
        }
    }
}

void deleteThings(Level& level, const Selection& selection) {
    const Level before = level;
    Selection doomed = selection;
    for (const RoomId& id : selection.of<Room>())
        for (const Hallway* hallway : before.hallwaysOf(id))
            doomed.add(hallway->id);
    Selection holders;
    holders.edit<Room>() = doomed.of<Room>();
    holders.edit<Hallway>() = doomed.of<Hallway>();
    holders = withContents(before, std::move(holders));
    doomed.add(holders);
    claim(level, selection.without(holders));

    for (const HallwayId& id : selection.of<Hallway>()) {
        const Hallway& hallway = before[id];
        if (!doomed.contains(hallway.from) && !doomed.contains(hallway.to)) {
            level.editHeader().keptApart.emplace(hallway.from, hallway.to);
            claim(level, id);
        }
    }
    if (!doomed.of<Zone>().empty())
        for (const Item& item : level.items().all())
            if (doomed.contains(item.zone))
                doomed.add(item.id);
    doomed.forEach([&](const auto& id) { level.erase(id); });
    forgetMissingRooms(level);
    followRooms(level, before);
}

Level copyOf(const Level& level, Selection selection) {
    for (const HallwayId& id : selection.of<Hallway>()) {
        selection.add(level[id].from);
        selection.add(level[id].to);
    }
    selection = withContents(level, std::move(selection));
    if (selection.empty())
        throw Refused(Refused::Cause::NothingToCopy);
    Level piece;
    selection.forEach([&](const auto& id) { piece.put(level[id]); });
    const auto bringKind = [&](const Word& kind) {
        if (const auto own = level.header().kinds.find(kind); own != level.header().kinds.end())
            piece.editHeader().kinds.insert(*own).first->second.shared = false;
    };
    for (const ItemId& id : selection.of<Item>()) {
        bringKind(level[id].kind);
        if (!selection.contains(level[id].zone))
            piece.change(id, [](Item& item) { item.zone = {}; });
    }
    for (const Zone& zone : piece.zones().all())
        for (const Rule& rule : zone.rules)
            for (const KindTable* table : {&rule.kinds, &rule.holds})
                std::ranges::for_each(*table | std::views::keys, bringKind);
    // A door that comes alone is given a stub of hallway, so that the piece is a level like any other.
    for (const DoorId& id : selection.of<Door>()) {
        if (selection.contains(level[id].hallway))
            continue;
        const RoomId nowhere("nowhere");
        piece.put(Room{.id = nowhere, .area = Area(Box(level[id].box.origin())), .kind = RoomKind::Corridor});
        piece.put(Hallway{.id = level[id].hallway, .from = nowhere, .to = nowhere});
    }
    return piece;
}

Selection paste(Level& level, const Level& piece, Cell centre, Joining joining, Random& ids) {
    if (floorCellCount(level) + floorCellCount(piece) > limits::floorCells ||
        level.rooms().size() + piece.rooms().size() > limits::rooms)
        throw Refused(Refused::Cause::TooLarge);
    const RoomId nowhere("nowhere");
    Level solid = piece;
    std::vector<Door> looseDoors;
    std::vector<Item> looseItems;
    for (const Hallway* stub : piece.hallwaysOf(nowhere)) {
        for (const Door* door : piece.doorsOf(stub->id)) {
            looseDoors.push_back(*door);
            solid.erase(door->id);
        }
        solid.erase(stub->id);
    }
    solid.erase(nowhere);
    for (const Item& item : piece.items().all()) {
        if (!isFloor(solid, item.at)) {
            looseItems.push_back(item);
            solid.erase(item.id);
        }
    }

    const Box bounds = boundsOf(piece, everythingIn(piece));
    Motion motion = Motion::by(centre - bounds.centre());
    std::vector<Box> floor = floorBoxes(solid, limits::world());
    std::ranges::transform(floor, floor.begin(), motion);
    const std::optional<Offset> settling = settlingOffset(level, floor, {});
    motion.shift = motion.shift + settling.value_or(Offset{});
    if (!settling || !limits::world().contains(motion(bounds)))
        throw Refused(Refused::Cause::NoSpace);

    const Level before = level;
    int number = nextRoomNumber(level);
    Selection pasted = implant(level, solid, motion, ids);
    for (const RoomId& id : pasted.of<Room>())
        level.change(id, [&](Room& room) {
            room.pinned = true;
            if (room.number)
                room.number = std::min(number++, limits::roomNumber);
        });
    jostle(level, before, pasted.of<Room>());
    followRooms(level, before, pasted);
    if (joining == Joining::ToNearest)
        joinToNearest(level, pasted.of<Room>(), ids);
    for (const Door& door : looseDoors)
        pasteLooseDoor(level, moved(door, motion), pasted, ids);
    for (const Item& item : looseItems)
        pasteLooseItem(level, moved(item, motion), pasted, ids);
    for (const ZoneId& id : pasted.of<Zone>())
        if (solid.rooms().empty())
            runZone(level, id);
    std::erase_if(pasted.edit<Door>(), [&](const DoorId& id) { return !level.doors().find(id); });
    return pasted;
}

} // namespace undercroft
