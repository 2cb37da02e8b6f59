#include "layout/milestones.h"

#include "model/floor.h"

namespace undercroft {
namespace {

/// Strictly between the two ends.
Progress between(std::int64_t part, std::int64_t whole) {
    return static_cast<Progress>(
        std::clamp<std::int64_t>(part * wholeWay / std::max<std::int64_t>(whole, 1), 1, wholeWay - 1));
}

} // namespace

Progress Milestones::of(const Box& box) {
    if (!area_.empty() && (from_.touches(box) || to_.touches(box)))
        return from_.touches(box) ? 0 : wholeWay;
    if (const auto found = steps().find(box.centre()); found != steps().end())
        return between(fromStart_ ? found->second : length_ - found->second, length_);
    const Offset line = to_.centre() - from_.centre();
    const std::int64_t along = dot(box.centre() - from_.centre(), line);
    if (area_.empty() && (along <= 0 || along >= dot(line, line)))
        return along <= 0 ? 0 : wholeWay;
    return between(along, dot(line, line));
}

bool Milestones::leadsForwards(const Door& door) {
    const Box behind = door.box.beyond(opposite(door.dir));
    const Box ahead = door.box.beyond(door.dir);
    if (area_.empty())
        return dot(stepOf(door.dir), to_.centre() - from_.centre()) > 0;
    if (from_.intersects(behind) || to_.intersects(ahead))
        return true;
    if (to_.intersects(behind) || from_.intersects(ahead))
        return false;
    const Progress here = of(door.box);
    return area_.intersects(ahead) ? of(ahead) > here : of(behind) < here;
}

const std::map<Cell, int>& Milestones::steps() {
    constexpr std::int64_t longestWalk = 50'000;
    if (!steps_.empty() || area_.cellCount() > longestWalk)
        return steps_;
    fromStart_ = area_.touches(from_);
    std::vector<Cell> todo;
    area_.forEachCell([&](Cell cell) {
        if ((fromStart_ ? from_ : to_).touches(Box(cell)) && steps_.emplace(cell, 0).second)
            todo.push_back(cell);
    });
    for (std::size_t i = 0; i < todo.size(); ++i) {
        length_ = steps_[todo[i]];
        for (const Direction direction : directions)
            if (const Cell next = todo[i] + direction;
                area_.contains(next) && steps_.emplace(next, length_ + 1).second)
                todo.push_back(next);
    }
    return steps_;
}

Direction directionAlong(const Level& level, Door door, bool forwards) {
    door.dir = passageOf(level, door) == Axis::X ? Direction::East : Direction::South;
    return Milestones(level, level[door.hallway]).leadsForwards(door) == forwards ? door.dir
                                                                                  : opposite(door.dir);
}

std::optional<Slice> sliceAt(const Level& level, const Hallway& hallway, Cell cell) {
    std::optional<Slice> narrowest;
    for (const Direction along : {Direction::East, Direction::South}) {
        Box box(cell);
        for (const Direction side : {clockwise(along), opposite(clockwise(along))})
            while (box.cellCount() <= limits::hallwayWidth && hallway.area.intersects(box.beyond(side)))
                box = box | box.beyond(side);
        const auto open = [&](Direction side) { return hasFloorIn(level, box.beyond(side)); };
        const auto openAllAcross = [&](Direction side) {
            const Box next = box.beyond(side);
            return isFloor(level, next.origin()) && isFloor(level, {next.right() - 1, next.bottom() - 1});
        };
        if (!open(clockwise(along)) && !open(opposite(clockwise(along))) && openAllAcross(along) &&
            openAllAcross(opposite(along)) && (!narrowest || box.cellCount() < narrowest->box.cellCount()))
            narrowest = {box, axisOf(along)};
    }
    return narrowest;
}

std::optional<Slice> freeSliceNear(const Level& level, const Hallway& hallway, Cell cell,
                                   const std::function<bool(const Slice&)>& suits) {
    constexpr int reach = 6;
    if (hallway.broken())
        return std::nullopt;
    std::vector<Cell> cells;
    (hallway.area & Area(Box(hallway.area.nearest(cell)).grown(reach))).forEachCell([&](Cell near) {
        cells.push_back(near);
    });
    std::ranges::stable_sort(cells, {}, [&](Cell near) { return stepsBetween(near, cell); });
    for (const Cell near : cells) {
        std::optional<Slice> slice = sliceAt(level, hallway, near);
        if (slice && standingDoors(level, slice->box).empty() && !level.items().any(slice->box) &&
            (!suits || suits(*slice)))
            return slice;
    }
    return std::nullopt;
}

} // namespace undercroft
