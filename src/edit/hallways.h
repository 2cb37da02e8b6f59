// Drawing and steering hallways by hand. Each of these pins what it touches, and may throw Refused.
#pragma once

#include "model/level.h"

namespace undercroft {

/// Lays a hallway if there is a way, and pins nothing.
std::optional<HallwayId> tryJoining(Level& level, const RoomId& from, const RoomId& to, Random& ids);

HallwayId joinRooms(Level& level, const RoomId& from, const RoomId& to, Random& ids);

/// Cuts the hallway in two near the cell, with a corridor room between the halves.
RoomId addJunction(Level& level, const HallwayId& id, Cell near, Random& ids);

/// Leads the hallway through `to`, by moving the waypoint at `grabbed` or else adding one.
void steerHallway(Level& level, const HallwayId& id, Cell grabbed, Cell to);

/// Routes the hallway afresh, with these waypoints and this width.
void reshapeHallway(Level& level, const HallwayId& id, std::vector<Cell> waypoints, std::optional<int> width);

/// Drops the record of deleted hallways whose rooms have gone too.
void forgetMissingRooms(Level& level);

} // namespace undercroft
