// Drawing and reshaping rooms by hand. Each of these pins what it touches, and may throw Refused.
#pragma once

#include "model/selection.h"

namespace undercroft {

enum class Joining : std::uint8_t { ToNearest, None };

/// The room is trimmed to leave a wall round pinned things, and jostles other rooms aside.
RoomId addRoom(Level& level, const Area& area, Joining joining, Random& ids);

/// Lays one hallway from the rooms to the nearest of the others that it can reach.
void joinToNearest(Level& level, const Ids<Room>& rooms, Random& ids);

struct Reshaped {
    Selection rooms;    ///< More than one, if the new area was in pieces.
    int itemsMoved = 0; ///< They lost their floor, and went to the nearest free cell.
};

/// An area in several pieces splits the room, and hallways join the pieces.
Reshaped reshapeRoom(Level& level, const RoomId& id, const Area& area, Random& ids);

/// Puts a wall across the middle of the room's longer side.
Reshaped splitRoom(Level& level, const RoomId& id, Random& ids);

/// The rooms must be adjacent, or joined by hallways, whose floor becomes part of the room.
RoomId mergeRooms(Level& level, const Ids<Room>& rooms);

/// One more than the highest number in use.
int nextRoomNumber(const Level& level);

} // namespace undercroft
