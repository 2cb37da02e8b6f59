// Gives existing hallways a new course, keeping their ids, doors and items.
#pragma once

#include "base/cancel.h"
#include "layout/router.h"
#include "layout/ward.h"
#include "model/selection.h"

namespace undercroft {

/// A hallway fits while it is in one piece, touches both its rooms and overlaps no room.
bool fits(const Level& level, const Hallway& hallway);

/// Routes the hallways afresh; those that cannot be routed are left broken. `before` is the level as it was
/// when they last lay where they belong.
void reroute(Level& level, const Level& before, const std::set<HallwayId>& hallways, Effort effort,
             Cancel cancel = {});

/// Offers routes from the best to the worst until `take` accepts one. A narrower hallway is better than one
/// that crosses another, which it may do only within the ward.
bool tryRoutes(const Level& level, const RouteRequest& wanted, Ward& ward,
               const std::function<bool(const Route&)>& take);

/// After rooms were moved, reshaped, added or erased: reroutes the hallways that this disturbed, and mends
/// broken ones that it may have made room for. All others stay as they are. The things in `rigid` moved or
/// arrived as one, so they have not disturbed each other.
void followRooms(Level& level, const Level& before, const Selection& rigid = {}, Cancel cancel = {});

} // namespace undercroft
