// Places along a hallway that has already been laid.
#pragma once

#include "layout/route.h"
#include "model/level.h"

namespace undercroft {

/// Measures progress along a hallway: by walking it where that is possible, else on the line between its
/// rooms. The level must outlive it.
class Milestones {
public:
    Milestones(const Level& level, const Hallway& hallway)
        : area_(hallway.area), from_(level[hallway.from].area), to_(level[hallway.to].area) {}

    Progress of(const Box& box);

    /// Whether a one-way door leads towards the `to` room.
    bool leadsForwards(const Door& door);

private:
    const std::map<Cell, int>& steps();

    const Area& area_;
    const Area& from_;
    const Area& to_;
    std::map<Cell, int> steps_;
    int length_ = 0;
    bool fromStart_ = true;
};

/// The way through the door that leads towards its hallway's `to` room, or else away from it.
Direction directionAlong(const Level& level, Door door, bool forwards);

struct Slice {
    Box box;
    Axis passage;
};

/// The slice across the hallway at this cell, if it has a wall at each end and floor on both sides.
std::optional<Slice> sliceAt(const Level& level, const Hallway& hallway, Cell cell);

/// The slice nearest to the cell that has neither a door nor an item on it, and that `suits`.
std::optional<Slice> freeSliceNear(const Level& level, const Hallway& hallway, Cell cell,
                                   const std::function<bool(const Slice&)>& suits = {});

} // namespace undercroft
