// Moves rooms with their contents, and pushes aside the rooms that they crowd.
#pragma once

#include "model/level.h"

namespace undercroft {

/// Moves the rooms together, and lets the level follow: contents move with them, rooms in the way are
/// jostled aside, and hallways are rerouted. Pinned things never give way, so there the rooms settle in the
/// nearest free place. Returns how far they really went.
Offset moveRooms(Level& level, const std::set<RoomId>& rooms, Offset by);

/// Pushes aside every unpinned room that has no wall between itself and one of `fixed`, and so on outwards.
/// Contents are taken from `before`. Hallways are left for followRooms().
void jostle(Level& level, const Level& before, const std::set<RoomId>& fixed);

/// Whether a pinned room or hallway, other than `movers` and theirs, leaves no wall round the area.
bool crowdsPinned(const Level& level, const Area& area, const std::set<RoomId>& movers);

} // namespace undercroft
