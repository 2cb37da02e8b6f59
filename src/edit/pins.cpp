#include "edit/pins.h"

namespace undercroft {
namespace {

template <class Thing>
void putPin(Level& level, const Id<Thing>& id, bool pinned) {
    if (level[id].pinned != pinned)
        level.amend(id, [&](Thing& thing) { thing.pinned = pinned; });
}

void claimFloorAt(Level& level, Cell cell) {
    if (const Room* room = level.rooms().at(cell))
        claim(level, RoomId(room->id));
    else if (const Hallway* hallway = level.hallways().at(cell))
        claim(level, HallwayId(hallway->id));
}

} // namespace

void claim(Level& level, const RoomId& id) {
    putPin(level, id, true);
}

void claim(Level& level, const HallwayId& id) {
    claim(level, level[id].from);
    claim(level, level[id].to);
    putPin(level, id, true);
}

void claim(Level& level, const DoorId& id) {
    claim(level, level[id].hallway);
    if (!level[id].edited)
        level.amend(id, [](Door& door) { door.edited = true; });
}

void claim(Level& level, const ItemId& id) {
    const Cell at = level[id].at;
    claimFloorAt(level, at);
    // A chest and what it holds were placed as one, so they leave as one.
    for (const Item* item : level.items().in(Box(at))) {
        if (item->zone.empty())
            continue;
        if (level.zones().find(item->zone))
            level.amend(item->zone, [&](Zone& zone) { zone.struck.insert(at); });
        level.amend(item->id, [](Item& own) { own.zone = {}; });
    }
}

void claim(Level& level, const ZoneId& id) {
    if (level[id].generated)
        level.amend(id, [](Zone& zone) { zone.generated = false; });
}

void claim(Level& level, const TerrainId& id) {
    claimFloorAt(level, level[id].area.centre());
}

void claim(Level& level, const Selection& selection) {
    selection.forEach([&](const auto& id) { claim(level, id); });
}

void setPinned(Level& level, const Selection& selection, bool pinned) {
    for (const RoomId& id : selection.of<Room>()) {
        putPin(level, id, pinned);
        for (const Hallway* hallway : pinned ? Found<Hallway>() : level.hallwaysOf(id))
            putPin(level, hallway->id, false);
    }
    for (const HallwayId& id : selection.of<Hallway>()) {
        if (pinned)
            claim(level, id);
        putPin(level, id, pinned);
    }
}

bool hasHandWork(const Level& level) {
    return std::ranges::any_of(level.rooms().all(), &Room::pinned) || !level.header().kinds.empty() ||
           !std::ranges::all_of(level.zones().all(), &Zone::generated) ||
           level.header().details != Details{} || !level.header().message.empty() ||
           (level.recipe().generator == 0 && !level.rooms().empty());
}

} // namespace undercroft
