#include "formats/out/spoilers.h"

#include "model/catalogue.h"
#include "model/floor.h"
#include "play/stage.h"

namespace undercroft {
namespace {

void cutTerrainToFloor(Level& level) {
    const Level before = level;
    for (const Terrain& terrain : before.terrain().all())
        level.change(terrain.id,
                     [&](Terrain& cut) { cut.area = cut.area & Area(floorBoxes(before, cut.bounds())); });
}

/// What floor can be walked to from the start, or else from the first room, whatever stands on it.
class Reach {
public:
    Reach(const Level& level, Cell from)
        : board_(floorOnly(level)), steps_(board_.distancesFrom(board_.spotAt(from))) {}
    bool has(Cell cell) const { return steps_[board_.spotAt(cell)] >= 0; }

private:
    static Level floorOnly(const Level& level) {
        Level bare = level;
        for (const Item& item : level.items().all())
            if (kindOf(level, item.kind).solid)
                bare.erase(item.id);
        return bare;
    }

    Board board_;
    std::vector<int> steps_;
};

/// What is left of a hallway would point straight at its secret door, so it goes too, unless it leads
/// somewhere.
void dropStubs(Level& shown, const Level& level, Cell from) {
    for (const Door* door : standingDoors(level, limits::world())) {
        if (door->kind != DoorKind::Secret)
            continue;
        for (const Area& stub : shown[door->hallway].area.pieces()) {
            const Box near = stub.bounds().grown(1);
            const auto meets = [&](const auto* other) {
                return other->id != door->hallway && other->area.touches(stub);
            };
            if (std::ranges::count_if(shown.rooms().in(near), meets) +
                        std::ranges::count_if(shown.hallways().in(near), meets) >
                    1 ||
                stub.contains(from))
                continue;
            for (const Door* other : level.doorsOf(door->hallway))
                if (stub.intersects(other->box))
                    shown.erase(other->id);
            for (const Item* item : itemsOn(level, stub))
                shown.erase(item->id);
            shown.change(door->hallway, [&](Hallway& hallway) { hallway.area = hallway.area - stub; });
        }
    }
}

} // namespace

Level withoutSpoilers(const Level& level) {
    Level shown = level;
    shown.editHeader().details.notes.clear();
    for (const Door* door : standingDoors(level, limits::world())) {
        if (door->kind == DoorKind::Secret) {
            shown.change(door->hallway,
                         [&](Hallway& hallway) { hallway.area = hallway.area - Area(door->box); });
            shown.erase(door->id);
        }
    }
    cutTerrainToFloor(shown);
    for (const Item& item : level.items().all()) {
        const Attributes does = attributesOf(level, item);
        const bool inChest =
            item.kind != kinds::chest &&
            level.items().any(item.bounds(), [](const Item& other) { return other.kind == kinds::chest; });
        if (does.isMonster() || does.isTrap() || inChest || !isFloor(shown, item.at))
            shown.erase(item.id);
    }
    for (const Room& room : level.rooms().all())
        shown.put(Room{.id = room.id, .area = room.area, .kind = room.kind});
    return shown;
}

Level asPlayersKnowIt(const Level& level) {
    if (level.rooms().empty())
        return withoutSpoilers(level);
    const Level walled = withoutSpoilers(level);
    const Item* start = firstItem(level, kinds::start);
    const Cell from =
        start && isFloor(walled, start->at) ? start->at : level.rooms().all().front().area.centre();
    const Reach withSecrets(level, from);
    const Reach without(walled, from);
    const auto isHidden = [&](Cell cell) { return withSecrets.has(cell) && !without.has(cell); };

    Level shown = walled;
    forEachThingType([&]<class Thing> {
        for (const Thing& thing : walled.table<Thing>().all()) {
            Area known;
            for (const Area& piece : areaOf(thing).pieces())
                if (!isHidden(piece.centre()))
                    known = known | piece;
            if constexpr (std::is_same_v<Thing, Hallway> || std::is_same_v<Thing, Terrain>)
                shown.change(thing.id, [&](Thing& cut) { cut.area = known; });
            else if (known.empty())
                shown.erase(thing.id);
        }
    });
    dropStubs(shown, level, from);
    cutTerrainToFloor(shown);
    return shown;
}

} // namespace undercroft
