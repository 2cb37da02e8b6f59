// Placing and changing doors by hand. Each of these pins what it touches, and may throw Refused.
#pragma once

#include "model/level.h"
#include "model/selection.h"

namespace undercroft {

/// Puts a door of this kind on the hallway near the cell, or changes the door that is there. In a wall
/// between two rooms, it makes the hallway too. Placing a one-way door on another turns it round.
DoorId placeDoor(Level& level, Cell cell, DoorKind kind, Random& ids);

/// A door that becomes locked takes a key name that is not yet in use.
void setDoorKinds(Level& level, const Ids<Door>& doors, DoorKind kind);

/// Slides the door along its hallway or, if it is in a room's wall, along that wall.
void moveDoor(Level& level, const DoorId& id, Cell towards);

} // namespace undercroft
