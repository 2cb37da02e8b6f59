// What goes with a room or a hallway when it is moved, copied or deleted.
#pragma once

#include "geometry/motion.h"
#include "model/selection.h"

namespace undercroft {

/// The items on the room, and the zones and terrain that lie within its walls.
Selection contentsOf(const Level& level, const Room& room);

/// Its doors, and the items and terrain on it that are in no room.
Selection contentsOf(const Level& level, const Hallway& hallway);

/// The selection, the hallways between its rooms, and everything in all of those.
Selection withContents(const Level& level, Selection selection);

Selection roomsWithContents(const Level& level, const Ids<Room>& rooms);

/// The smallest box round the things.
Box boundsOf(const Level& level, const Selection& selection);

Selection everythingIn(const Level& level);

/// The thing after the motion.
Room moved(Room room, const Motion& motion);
Hallway moved(Hallway hallway, const Motion& motion);
Door moved(Door door, const Motion& motion);
Item moved(Item item, const Motion& motion);
Zone moved(Zone zone, const Motion& motion);
Terrain moved(Terrain terrain, const Motion& motion);

} // namespace undercroft
