// Adds hallways: those that join islands, and loops on request. None of this moves a room.
#pragma once

#include "base/cancel.h"
#include "layout/route.h"
#include "model/level.h"

namespace undercroft {

/// Joins all islands that can be joined without opening a way round a gate or bringing back a deleted
/// hallway, then adds up to `loops` more hallways, none of them between two pinned rooms.
void connectRooms(Level& level, int loops = 0, Cancel cancel = {});

/// Reroutes the hallways that no longer fit, then joins the islands.
void recompute(Level& level, Cancel cancel = {});

/// Joins the rooms that an edit has parted. Islands that were already there in `before` stay as they are.
void rejoin(Level& level, const Level& before);

/// Marks a spanning tree of the hallways as primary, and the rest as loops.
void markLoops(Level& level);

/// Lays a new hallway along the route, with plain doors. Ids and doors are drawn from the stream.
HallwayId addHallway(Level& level, Hallway hallway, const Route& route, Random& random);

} // namespace undercroft
