// Edits of any mixture of things. Each of these pins what it touches, and may throw Refused.
#pragma once

#include "base/cancel.h"
#include "edit/rooms.h"
#include "model/contents.h"

namespace undercroft {

/// Rooms take their contents; hallways and doors go only with their rooms.
void moveThings(Level& level, const Selection& selection, Motion motion, Cancel cancel = {});

/// Rooms take their contents and their hallways. A deleted hallway is remembered, and stays deleted.
void deleteThings(Level& level, const Selection& selection);

/// The things as a level of their own, with their contents and the kinds that they need. A hallway brings its
/// two rooms.
Level copyOf(const Level& level, Selection selection);

/// Adds the piece with fresh ids, centred as near to the cell as there is room for.
Selection paste(Level& level, const Level& piece, Cell centre, Joining joining, Random& ids);

} // namespace undercroft
