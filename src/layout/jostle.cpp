#include "layout/jostle.h"

#include "layout/reroute.h"
#include "layout/router.h"

#include <queue>

namespace undercroft {
namespace {

/// A box of floor that `box` would leave no wall beside.
std::optional<Box> obstacleTo(const Level& level, const Box& box, const Ids<Room>& movers,
                              const std::function<bool(const Room&)>& counts) {
    const Box near = box.grown(1);
    std::optional<Box> found;
    const auto note = [&](const Area& area) {
        found = *std::ranges::find_if(area.boxes(), [&](const Box& own) { return own.intersects(near); });
        return true;
    };
    if (!level.rooms().any(near, [&](const Room& room) {
            return counts(room) && !movers.contains(room.id) && note(room.area);
        }))
        level.hallways().any(near, [&](const Hallway& way) {
            return way.pinned && !movers.contains(way.from) && !movers.contains(way.to) && note(way.area);
        });
    return found;
}

std::vector<Box> boxesOf(const Level& level, const Ids<Room>& rooms, const Motion& motion) {
    std::vector<Box> boxes;
    for (const RoomId& id : rooms)
        std::ranges::transform(level[id].area.boxes(), std::back_inserter(boxes), motion);
    return boxes;
}

/// A waypoint in a room's wall goes with the room.
void carryMouths(Level& level, const Level& before, const Room& room, const Selection& group,
                 const Motion& motion) {
    for (const Hallway* was : before.hallwaysOf(room.id)) {
        const Hallway* hallway =
            was->waypoints.empty() || group.contains(was->id) ? nullptr : level.hallways().find(was->id);
        if (!hallway || hallway->waypoints.size() != was->waypoints.size())
            continue;
        const std::size_t end = was->from == room.id ? 0 : was->waypoints.size() - 1;
        if (isInWall(room, was->waypoints[end]))
            level.change(was->id,
                         [&](Hallway& changed) { changed.waypoints[end] = motion(was->waypoints[end]); });
    }
}

/// So do the cells where the designer struck an item out of a zone that stays behind.
void carryStruckCells(Level& level, const Level& before, const Selection& group, const Motion& motion) {
    for (const Zone& zone : before.zones().all()) {
        if (zone.scope == Scope::Area || zone.struck.empty() || !level.zones().find(zone.id))
            continue;
        std::vector<Cell> carried;
        for (const RoomId& id : group.of<Room>()) {
            const Area& area = before[id].area;
            std::ranges::copy_if(zone.struck.lower_bound(area.bounds().origin()),
                                 zone.struck.lower_bound({area.bounds().right(), area.bounds().top()}),
                                 std::back_inserter(carried), [&](Cell cell) { return area.contains(cell); });
        }
        if (!carried.empty())
            level.amend(zone.id, [&](Zone& changed) {
                for (const Cell cell : carried)
                    changed.struck.erase(cell);
                std::ranges::transform(carried, std::inserter(changed.struck, changed.struck.end()), motion);
            });
    }
}

/// Puts each thing of the group where the motion takes it from its place in `before`.
void carry(Level& level, const Level& before, const Selection& group, const Motion& motion) {
    group.forEach([&]<class Thing>(const Id<Thing>& id) {
        if (level.table<Thing>().find(id))
            level.put(moved(before[id], motion));
    });
    for (const RoomId& id : group.of<Room>())
        carryMouths(level, before, before[id], group, motion);
    carryStruckCells(level, before, group, motion);
}

} // namespace

/// Each clash suggests four more offsets, one clear of it on each side.
std::optional<Offset> nearestFreeOffset(const Level& level, std::span<const Box> boxes,
                                        const Ids<Room>& movers,
                                        const std::function<bool(const Room&)>& counts) {
    using Option = std::pair<std::int64_t, Offset>;
    std::priority_queue<Option, std::vector<Option>, std::greater<>> options;
    std::set<Offset> seen;
    const auto suggest = [&](Offset offset) {
        if (seen.insert(offset).second)
            options.emplace(dot(offset, offset), offset);
    };
    int budget = 200'000 + static_cast<int>(boxes.size());
    const auto isFree = [&](Offset offset) {
        return std::ranges::all_of(boxes, [&](const Box& home) {
            const Box box = home + offset;
            if (--budget < 0 || !limits::world().contains(box))
                return false;
            const std::optional<Box> obstacle = obstacleTo(level, box, movers, counts);
            if (obstacle) {
                suggest(offset + Offset{obstacle->left() - 1 - box.right(), 0});
                suggest(offset + Offset{obstacle->right() + 1 - box.left(), 0});
                suggest(offset + Offset{0, obstacle->top() - 1 - box.bottom()});
                suggest(offset + Offset{0, obstacle->bottom() + 1 - box.top()});
            }
            return !obstacle;
        });
    };
    for (suggest({}); budget > 0 && !options.empty();) {
        const Offset offset = options.top().second;
        options.pop();
        if (isFree(offset))
            return offset;
    }
    return std::nullopt;
}

std::optional<Offset> settlingOffset(const Level& level, std::span<const Box> boxes,
                                     const Ids<Room>& movers) {
    constexpr std::int64_t mostBuried = 100;
    const std::optional<Offset> offset = nearestFreeOffset(level, boxes, movers, &Room::pinned);
    if (!offset)
        return std::nullopt;
    Ids<Room> buried;
    for (const Box& box : boxes)
        level.rooms().forEachIn(box + *offset, [&](const Room& room) {
            if (!movers.contains(room.id))
                buried.insert(room.id);
        });
    if (std::ssize(buried) <= std::max(mostBuried, std::ssize(boxes) / 8))
        return offset;
    Box others;
    for (const Room& room : level.rooms().all())
        if (!movers.contains(room.id))
            others = others | room.bounds();
    const Box own = boundsOf(boxes);
    const std::array ways{
        Offset{others.right() + 2 - own.left(), 0}, Offset{others.left() - 2 - own.right(), 0},
        Offset{0, others.bottom() + 2 - own.top()}, Offset{0, others.top() - 2 - own.bottom()}};
    const Offset aside = std::ranges::min(ways, {}, [](Offset way) { return dot(way, way); });
    std::vector<Box> moved(boxes.begin(), boxes.end());
    std::ranges::transform(moved, moved.begin(), Motion::by(aside));
    const std::optional<Offset> further = nearestFreeOffset(level, moved, movers, &Room::pinned);
    return further ? std::optional(aside + *further) : std::nullopt;
}

Offset slideClear(const Level& level, const Area& area, const Ids<Room>& movers, Direction heading) {
    const Axis axis = axisOf(heading);
    Offset by;
    for (std::size_t i = 0; i < area.boxes().size();) {
        const Box box = area.boxes()[i++] + by;
        if (const std::optional<Box> obstacle = obstacleTo(level, box, movers, &Room::pinned)) {
            const Span own = box.span(axis);
            const Span other = obstacle->span(axis);
            by = by + stepOf(heading) * (1 + (ascends(heading) ? other.hi - own.lo : own.hi - other.lo));
            i = 0;
        }
    }
    return by;
}

Motion moveRooms(Level& level, const Ids<Room>& rooms, Motion motion) {
    return moveGroup(level, roomsWithContents(level, rooms), motion);
}

Motion moveGroup(Level& level, const Selection& group, Motion motion, Cancel cancel) {
    const Ids<Room>& rooms = group.of<Room>();
    if (motion == Motion{})
        return {};
    const auto settling = settlingOffset(level, boxesOf(level, rooms, motion), rooms);
    motion.shift = motion.shift + settling.value_or(Offset{});
    if (!settling || motion == Motion{})
        return {};
    const Level before = level;
    carry(level, before, group, motion);
    jostle(level, before, rooms);
    followRooms(level, before, group, cancel);
    return motion;
}

void shiftRoom(Level& level, const Level& before, const RoomId& id, Offset by) {
    Selection group = contentsOf(before, before[id]);
    group.add(id);
    carry(level, before, group, Motion::by(by));
}

void jostle(Level& level, const Level& before, const Ids<Room>& fixed) {
    Ids<Room> settled = fixed;
    const auto stays = [&](const Room& room) { return room.pinned || settled.contains(room.id); };
    std::vector<RoomId> pushers(fixed.begin(), fixed.end());
    for (std::size_t i = 0; i < pushers.size() && settled.size() < level.rooms().size(); ++i) {
        Ids<Room> crowded;
        for (const Box& box : level[pushers[i]].area.boxes())
            for (const Room* room : level.rooms().in(box.grown(1)))
                if (!stays(*room))
                    crowded.insert(room->id);
        for (const RoomId& id : crowded) {
            shiftRoom(level, before, id,
                      nearestFreeOffset(level, level[id].area.boxes(), {id}, stays).value_or(Offset{}));
            settled.insert(id);
            pushers.push_back(id);
        }
    }
}

Area clearOfPinned(const Level& level, Area area, const Ids<Room>& movers) {
    for (std::size_t i = 0; i < area.boxes().size();) {
        if (const std::optional<Box> obstacle = obstacleTo(level, area.boxes()[i++], movers, &Room::pinned)) {
            area = area - Area(obstacle->grown(1));
            i = 0;
        }
    }
    return area;
}

} // namespace undercroft
