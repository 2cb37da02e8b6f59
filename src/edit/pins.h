// Marks things as the designer's own, so that regenerating keeps them.
#pragma once

#include "model/selection.h"

namespace undercroft {

/// Call it before changing a thing by hand, and again if that has moved it. It pins the room or the hallway
/// that the thing is or is in; a hallway takes its two rooms with it. An item leaves its zone.
void claim(Level& level, const RoomId& id);
void claim(Level& level, const HallwayId& id);
void claim(Level& level, const DoorId& id);
void claim(Level& level, const ItemId& id);
void claim(Level& level, const ZoneId& id);
void claim(Level& level, const TerrainId& id);
void claim(Level& level, const Selection& selection);

/// For the rooms and hallways among them. A pinned hallway pins its rooms, and an unpinned room unpins its
/// hallways.
void setPinned(Level& level, const Selection& selection, bool pinned);

/// Whether regenerating would have anything to keep.
bool hasHandWork(const Level& level);

} // namespace undercroft
