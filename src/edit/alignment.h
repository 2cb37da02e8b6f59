// Puts rooms in a line. These pin the rooms, and may throw Refused.
#pragma once

#include "base/cancel.h"
#include "model/level.h"
#include "model/selection.h"

namespace undercroft {

enum class Alignment : std::uint8_t { Left, Centre, Right, Top, Middle, Bottom };

/// Puts that edge or middle of every room on the line. They keep their order along it, and slide along it as
/// little as it takes to clear each other and what is pinned.
void lineUpRooms(Level& level, const Ids<Room>& rooms, Alignment alignment, int line, Cancel cancel = {});

/// On the same line of the box round them all.
void alignRooms(Level& level, const Ids<Room>& rooms, Alignment alignment, Cancel cancel = {});

} // namespace undercroft
