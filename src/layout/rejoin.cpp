#include "layout/rejoin.h"

#include "layout/connect.h"
#include "model/patch.h"

namespace undercroft {
namespace {

/// The rooms that reach into the window, with the hallways between them and their gates.
Level waysIn(const Level& level, const Box& window) {
    Level part;
    part.editHeader().recipe = level.recipe();
    const Found<Room> rooms = level.rooms().in(window);
    if (rooms.size() == level.rooms().size())
        return level;
    for (const Room* room : rooms) {
        part.put(*room);
        for (const Hallway* hallway : level.hallwaysOf(room->id)) {
            if (hallway->from != room->id || !level[hallway->to].intersects(window))
                continue;
            part.put(*hallway);
            for (const Door* door : level.doorsOf(hallway->id))
                if (door->isGate())
                    part.put(*door);
        }
    }
    return part;
}

/// Where an edit broke a hallway, or took away floor that was open to other floor without a hallway's help.
Box whereParted(const Level& level, const Level& before) {
    const Patch patch(before, level);
    const auto leftRoom = [&](const Change<Room>& change) {
        const Room& old = *change.before;
        return old.area != change.after->area &&
               before.rooms().any(old.bounds().grown(1), [&](const Room& other) {
                   return other.id != old.id && other.area.touches(old.area);
               });
    };
    const auto leftHallway = [&](const Change<Hallway>& change) {
        const Hallway& old = *change.before;
        return !old.broken() && old.area != change.after->area &&
               (change.after->broken() ||
                before.hallways().any(old.bounds().grown(1), [&](const Hallway& other) {
                    return other.id != old.id && other.area.touches(old.area);
                }));
    };
    Box where;
    for (const Change<Room>& change : patch.changes<Room>())
        if (leftRoom(change))
            where = where | change.before->bounds() | change.after->bounds();
    for (const Change<Hallway>& change : patch.changes<Hallway>()) {
        if (!leftHallway(change))
            continue;
        where = where | change.before->bounds();
        if (const Hallway* hallway = change.after.get())
            where = where | level[hallway->from].bounds() | level[hallway->to].bounds();
    }
    return where;
}

} // namespace

void rejoin(Level& level, const Level& before, Cancel cancel) {
    constexpr int reach = 96;
    if (const Box parting = whereParted(level, before); !parting.empty())
        restoreWays(level, waysIn(level, parting.grown(reach)), waysIn(before, parting.grown(reach)), cancel);
}

} // namespace undercroft
