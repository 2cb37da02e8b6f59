// Gives existing hallways a new course, keeping their ids, doors and items.
#pragma once

#include "base/cancel.h"
#include "layout/router.h"

namespace undercroft {

/// A hallway fits while it is in one piece, touches both its rooms and overlaps no room.
bool fits(const Level& level, const Hallway& hallway);

/// Routes the hallways afresh; those that cannot be routed are left broken. `before` is the level as it was
/// when they last lay where they belong.
void reroute(Level& level, const Level& before, const std::set<HallwayId>& hallways, Effort effort,
             Cancel cancel = {});

/// After rooms were moved, reshaped, added or erased: reroutes the hallways that this disturbed, and mends
/// broken ones that it may have made room for. All others stay as they are.
void followRooms(Level& level, const Level& before);

} // namespace undercroft
