#include "layout/jostle.h"

#include "layout/reroute.h"
#include "layout/router.h"
#include "model/floor.h"

#include <queue>

namespace undercroft {
namespace {

/// A box of floor that `box` would leave no wall beside, among the things that `counts` accepts.
template <class Thing, class Counts>
std::optional<Box> obstacleTo(const Table<Thing>& things, const Box& box, Counts counts) {
    std::optional<Box> found;
    things.any(box.grown(1), [&](const Thing& thing) {
        if (counts(thing))
            found = *std::ranges::find_if(thing.area.boxes(),
                                          [&](const Box& own) { return own.intersects(box.grown(1)); });
        return found.has_value();
    });
    return found;
}

template <class Counts>
std::optional<Box> obstacleTo(const Level& level, const Box& box, const std::set<RoomId>& movers,
                              Counts countsRoom) {
    const auto room = obstacleTo(level.rooms(), box,
                                 [&](const Room& r) { return !movers.contains(r.id) && countsRoom(r); });
    return room ? room : obstacleTo(level.hallways(), box, [&](const Hallway& hallway) {
        return hallway.pinned && !movers.contains(hallway.from) && !movers.contains(hallway.to);
    });
}

/// The offset nearest to `wanted` at which the rooms crowd nothing that counts. Each clash suggests four more
/// offsets, one clear of it on each side. Staying put is the answer when the budget runs out.
template <class Counts>
Offset nearestFreeOffset(const Level& level, const std::set<RoomId>& rooms, Offset wanted,
                         Counts countsRoom) {
    const int budget = rooms.size() == 1 ? 200'000 : 2'000;
    std::vector<Box> boxes;
    for (const RoomId& id : rooms)
        std::ranges::copy(level[id].area.boxes(), std::back_inserter(boxes));

    using Option = std::pair<std::int64_t, Offset>;
    std::priority_queue<Option, std::vector<Option>, std::greater<>> options;
    std::set<Offset> seen;
    const auto suggest = [&](Offset offset) {
        if (seen.insert(offset).second)
            options.emplace(dot(offset + -wanted, offset + -wanted), offset);
    };
    const auto isFree = [&](Offset offset) {
        return std::ranges::all_of(boxes, [&](const Box& home) {
            const Box box = home + offset;
            if (!limits::world().contains(box))
                return false;
            const std::optional<Box> obstacle = obstacleTo(level, box, rooms, countsRoom);
            if (obstacle) {
                suggest(offset + Offset{obstacle->left() - 1 - box.right(), 0});
                suggest(offset + Offset{obstacle->right() + 1 - box.left(), 0});
                suggest(offset + Offset{0, obstacle->top() - 1 - box.bottom()});
                suggest(offset + Offset{0, obstacle->bottom() + 1 - box.top()});
            }
            return !obstacle;
        });
    };
    suggest(wanted);
    for (int tries = 0; tries < budget && !options.empty(); ++tries) {
        const Offset offset = options.top().second;
        options.pop();
        if (isFree(offset))
            return offset;
    }
    return {};
}

void shiftItems(Level& level, const Level& before, const Area& area, Offset by) {
    for (const Item* item : itemsOn(before, area))
        if (level.items().find(item->id))
            level.change(item->id, [&](Item& moved) { moved.at = item->at + by; });
}

/// Puts the room, and what was in it, `by` away from where it was in `before`.
void shiftRoom(Level& level, const Level& before, const RoomId& id, Offset by) {
    const Room& old = before[id];
    level.change(id, [&](Room& room) { room.area = old.area + by; });
    shiftItems(level, before, old.area, by);
    for (const Hallway* hallway : level.hallwaysOf(id)) {
        if (hallway->waypoints.empty())
            continue;
        const std::size_t end = hallway->from == id ? 0 : hallway->waypoints.size() - 1;
        const Hallway* was = before.hallways().find(hallway->id);
        if (was && was->waypoints.size() == hallway->waypoints.size() && isInWall(old, was->waypoints[end]))
            level.change(was->id, [&](Hallway& moved) { moved.waypoints[end] = was->waypoints[end] + by; });
    }
}

void shiftHallway(Level& level, const Level& before, Hallway hallway, Offset by) {
    shiftItems(level, before, hallway.area, by);
    for (const Door* door : before.doorsOf(hallway.id))
        level.change(door->id, [&](Door& moved) { moved.box = door->box + by; });
    hallway.area = hallway.area + by;
    for (Cell& waypoint : hallway.waypoints)
        waypoint = waypoint + by;
    level.put(std::move(hallway));
}

} // namespace

Offset moveRooms(Level& level, const std::set<RoomId>& rooms, Offset by) {
    if (by != Offset{})
        by = nearestFreeOffset(level, rooms, by, [](const Room& room) { return room.pinned; });
    if (by == Offset{})
        return by;
    const Level before = level;
    for (const RoomId& id : rooms)
        shiftRoom(level, before, id, by);
    for (const RoomId& id : rooms)
        for (const Hallway* hallway : before.hallwaysOf(id))
            if (hallway->from == id && rooms.contains(hallway->to))
                shiftHallway(level, before, *hallway, by);
    jostle(level, before, rooms);
    followRooms(level, before);
    return by;
}

void jostle(Level& level, const Level& before, const std::set<RoomId>& fixed) {
    std::set<RoomId> settled = fixed;
    const auto stays = [&](const Room& room) { return room.pinned || settled.contains(room.id); };
    std::vector<RoomId> pushers(fixed.begin(), fixed.end());
    for (std::size_t i = 0; i < pushers.size(); ++i) {
        const Area& pusher = level[pushers[i]].area;
        std::set<RoomId> crowded;
        for (const Box& box : pusher.boxes())
            for (const Room* room : level.rooms().in(box.grown(1)))
                if (!stays(*room))
                    crowded.insert(room->id);
        for (const RoomId& id : crowded) {
            shiftRoom(level, before, id, nearestFreeOffset(level, {id}, {}, stays));
            settled.insert(id);
            pushers.push_back(id);
        }
    }
}

bool crowdsPinned(const Level& level, const Area& area, const std::set<RoomId>& movers) {
    return std::ranges::any_of(area.boxes(), [&](const Box& box) {
        return obstacleTo(level, box, movers, [](const Room& room) { return room.pinned; }).has_value();
    });
}

} // namespace undercroft
