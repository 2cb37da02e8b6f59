#include "edit/hallways.h"

#include "edit/pins.h"
#include "edit/refused.h"
#include "layout/connect.h"
#include "layout/milestones.h"
#include "layout/reroute.h"
#include "layout/ward.h"
#include "model/floor.h"

namespace undercroft {

std::optional<HallwayId> tryJoining(Level& level, const RoomId& from, const RoomId& to, Random& ids) {
    Ward ward(level, {from, to});
    const Hallway hallway{
        .from = from, .to = to, .primary = level.hallwaysOf(from).empty() || level.hallwaysOf(to).empty()};
    std::optional<HallwayId> id;
    tryRoutes(level,
              {.from = &level[from],
               .to = &level[to],
               .width = level.recipe().hallwayWidth,
               .effort = Effort::Gesture},
              ward, [&](const Route& route) {
                  id = addHallway(level, hallway, route, ids, Doors::Usual);
                  return true;
              });
    if (id && level.header().keptApart.contains({from, to}))
        level.editHeader().keptApart.erase({from, to});
    return id;
}

HallwayId joinRooms(Level& level, const RoomId& from, const RoomId& to, Random& ids) {
    const std::optional<HallwayId> id = from == to ? std::nullopt : tryJoining(level, from, to, ids);
    if (!id)
        throw Refused(Refused::Cause::NoRoute);
    claim(level, *id);
    return *id;
}

RoomId addJunction(Level& level, const HallwayId& id, Cell near, Random& ids) {
    const Level before = level;
    const Hallway& whole = before[id];
    const auto squareOn = [](const Slice& slice) {
        const int width = slice.box.span(across(slice.passage)).length();
        return slice.box |
               slice.box.beyond(slice.passage == Axis::X ? Direction::East : Direction::South, width - 1);
    };
    // The hallway's two pieces without the square, from its first room to its second. None if it has no such
    // two.
    const auto halvesWithout = [&](const Area& square) {
        std::vector<Area> halves = (whole.area - square).pieces();
        for (int turn = 0; turn < 2 && halves.size() == 2; ++turn, std::swap(halves[0], halves[1]))
            if (halves[0].touches(before[whole.from].area) && halves[1].touches(before[whole.to].area))
                return halves;
        return std::vector<Area>();
    };
    const auto slice = freeSliceNear(before, whole, near, [&](const Slice& candidate) {
        const Box square = squareOn(candidate);
        return whole.area.contains(square) && !before.doors().any(square) &&
               !halvesWithout(Area(square)).empty() && before.hallways().in(square).size() == 1;
    });
    if (!slice)
        throw Refused(Refused::Cause::NoSpace);

    const Room junction{
        .id = level.freshId<Room>(ids), .area = Area(squareOn(*slice)), .kind = RoomKind::Corridor};
    const std::vector<Area> halves = halvesWithout(junction.area);
    const auto half = [&](const Area& area) {
        Hallway part = whole;
        part.area = area;
        std::erase_if(part.waypoints, [&](Cell cell) { return !area.contains(cell); });
        return part;
    };
    Hallway first = half(halves[0]);
    Hallway second = half(halves[1]);
    first.to = second.from = junction.id;
    second.id = level.freshId<Hallway>(ids);
    level.put(junction);
    level.put(first);
    level.put(second);
    for (const Door* door : before.doorsOf(id))
        if (second.area.intersects(door->box))
            level.change(door->id, [&](Door& passed) { passed.hallway = second.id; });
    claim(level, first.id);
    claim(level, second.id);
    return junction.id;
}

void steerHallway(Level& level, const HallwayId& id, Cell grabbed, Cell to) {
    const Hallway& hallway = level[id];
    std::vector<Cell> waypoints = hallway.waypoints;
    if (const auto held = std::ranges::find(waypoints, grabbed); held != waypoints.end()) {
        *held = to;
    } else {
        Milestones milestones(level, hallway);
        const Progress here = std::min(milestones.of(Box(grabbed)), wholeWay - 1);
        waypoints.insert(
            std::ranges::find_if(waypoints, [&](Cell cell) { return milestones.of(Box(cell)) > here; }), to);
    }
    reshapeHallway(level, id, std::move(waypoints), hallway.width);
    if (!level[id].area.contains(to))
        throw Refused(Refused::Cause::NoRoute);
}

void reshapeHallway(Level& level, const HallwayId& id, std::vector<Cell> waypoints,
                    std::optional<int> width) {
    const Level before = level;
    level.change(id, [&](Hallway& hallway) {
        hallway.waypoints = std::move(waypoints);
        hallway.width = width;
    });
    reroute(level, before, {id}, Effort::Gesture);
    if (level[id].broken() && !before[id].broken())
        throw Refused(Refused::Cause::NoRoute);
    claim(level, id);
}

void forgetMissingRooms(Level& level) {
    const auto isStale = [&](const RoomPair& pair) {
        return !level.rooms().find(pair.first) || !level.rooms().find(pair.second);
    };
    if (std::ranges::any_of(level.header().keptApart, isStale))
        std::erase_if(level.editHeader().keptApart, isStale);
}

} // namespace undercroft
