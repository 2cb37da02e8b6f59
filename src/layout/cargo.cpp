#include "layout/cargo.h"

#include "layout/milestones.h"
#include "model/floor.h"

#include <map>

namespace undercroft {
namespace {

int nearestDoorway(const std::vector<Doorway>& doorways, Progress progress) {
    const auto distance = [&](const Doorway& doorway) { return std::abs(doorway.progress - progress); };
    return static_cast<int>(std::ranges::min_element(doorways, {}, distance) - doorways.begin());
}

} // namespace

Cargo::Cargo(Level& level, const Level& before, const HallwayId& id) : id_(id) {
    const Level source = before.hallways().find(id) ? before : level;
    const Hallway& old = source[id];
    Milestones milestones(source, old);
    for (const Door* door : level.doorsOf(id)) {
        const Door* was = source.doors().find(door->id);
        const Door& placed = was && was->hallway == id ? *was : *door;
        const bool forwards = door->kind != DoorKind::OneWay || milestones.leadsForwards(placed);
        doors_.push_back({*door, milestones.of(placed.box), forwards});
    }
    std::ranges::stable_sort(doors_, {}, &CarriedDoor::progress);

    std::map<Cell, std::vector<Item>> byCell;
    // A hallway that has just been pasted may lie across older floor, and owns only what came with it.
    const auto owns = [&, pasted = !before.hallways().find(id)](const Item& item) {
        if (pasted && before.items().find(item.id))
            return false;
        return !source.rooms().any(
            item.bounds(), [&](const Room& room) { return !pasted || !before.rooms().find(room.id); });
    };
    for (const Item* was : itemsOn(source, old.area))
        if (const Item* item = level.items().find(was->id); item && owns(*was))
            byCell[was->at].push_back(*item);
    for (auto& [cell, items] : byCell) {
        for (const Item& item : items)
            level.erase(item.id);
        piles_.push_back({std::move(items), milestones.of(Box(cell))});
    }
    level.change(id, [](Hallway& hallway) { hallway.area = {}; });
}

bool Cargo::hasGate() const {
    return std::ranges::any_of(doors_, &Door::isGate, &CarriedDoor::door);
}

std::vector<RoomId> Cargo::openEnds(const Level& level) const {
    const Hallway& hallway = level[id_];
    std::vector<RoomId> ends;
    for (const auto& [end, farWall] : {std::pair(hallway.from, wholeWay), std::pair(hallway.to, 0)}) {
        const auto inTheWay = [wall = farWall](const CarriedDoor& c) {
            return c.door.isGate() && c.progress != wall;
        };
        if (std::ranges::none_of(doors_, inTheWay))
            ends.push_back(end);
    }
    return ends;
}

bool Cargo::lay(Level& level, const Route& route) const {
    std::vector<Doorway> doorways = route.doorways();
    const Area area = route.area();
    std::erase_if(doorways, [&](const Doorway& doorway) {
        const Axis sideways = across(axisOf(doorway.heading));
        const Box jambs = doorway.box.grown(sideways, 1);
        return hasFloorIn(level, jambs) || (area & Area(jambs)) != Area(doorway.box);
    });

    // Plain doors go until the rest have a cell between them.
    std::vector<CarriedDoor> kept = doors_;
    for (auto it = kept.end(); it != kept.begin() && 2 * kept.size() > doorways.size() + 1;)
        if ((--it)->door.isPlain())
            it = kept.erase(it);
    if (kept.size() > doorways.size())
        return false;

    for (const CarriedDoor& carried : doors_)
        level.erase(carried.door.id);
    level.change(id_, [&](Hallway& hallway) { hallway.area = area; });
    const int count = static_cast<int>(kept.size());
    std::vector<int> places;
    for (int i = 0; i < count; ++i) {
        const int first = places.empty() ? 0 : places.back() + 1;
        const int last = static_cast<int>(doorways.size()) - (count - i);
        places.push_back(std::clamp(nearestDoorway(doorways, kept[i].progress), first, last));
        const Doorway& doorway = doorways[places.back()];
        Door door = kept[i].door;
        door.box = doorway.box;
        if (door.kind == DoorKind::OneWay)
            door.dir = kept[i].forwards ? doorway.heading : opposite(doorway.heading);
        level.put(std::move(door));
    }

    for (const Pile& pile : piles_) {
        Span between{0, static_cast<int>(doorways.size())};
        for (int i = 0; i < count; ++i)
            if (kept[i].door.isGate())
                between = between & (kept[i].progress <= pile.progress ? Span{places[i] + 1, between.hi}
                                                                       : Span{0, places[i]});
        std::vector<Box> stretch;
        for (int i = between.lo; i < between.hi; ++i)
            stretch.push_back(doorways[i].box);
        const Cell wanted =
            doorways.empty() ? area.centre() : doorways[nearestDoorway(doorways, pile.progress)].box.centre();
        putDown(level, pile, Area(stretch), wanted);
    }
    return true;
}

void Cargo::strand(Level& level) const {
    const Cell from = level[level[id_].from].area.centre();
    const Offset line = level[level[id_].to].area.centre() - from;
    const auto cellAt = [&](std::int64_t progress) {
        return from + Offset{static_cast<int>(line.dx * progress / wholeWay),
                             static_cast<int>(line.dy * progress / wholeWay)};
    };
    for (const CarriedDoor& carried : doors_) {
        Door door = carried.door;
        door.box = Box(cellAt(carried.progress));
        if (door.kind == DoorKind::OneWay)
            door.dir = headingOf(carried.forwards ? line : -line);
        level.put(std::move(door));
    }
    for (const Pile& pile : piles_)
        putDown(level, pile, {}, cellAt(pile.progress));
}

void Cargo::putDown(Level& level, const Pile& pile, const Area& stretch, Cell wanted) const {
    const auto gateBehind = [&](const CarriedDoor& c) {
        return c.door.isGate() && c.progress <= pile.progress;
    };
    const bool goesAhead = hasGate() ? std::ranges::any_of(doors_, gateBehind) : pile.progress > wholeWay / 2;
    const Room& room = level[goesAhead ? level[id_].to : level[id_].from];
    std::optional<Cell> cell = nearestFreeCell(level, stretch, wanted);
    if (!cell)
        cell = nearestFreeCell(level, room.area, wanted);
    if (!cell)
        cell = nearestFreeCell(level, room.area.centre());
    for (Item item : pile.items) {
        item.at = cell.value_or(item.at);
        level.put(std::move(item));
    }
}

} // namespace undercroft
