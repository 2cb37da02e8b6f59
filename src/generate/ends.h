// The start, the exit and the order of the rooms between them.
#pragma once

#include "model/level.h"

namespace undercroft {

/// Adds whichever of a start and an exit the level lacks, as far apart as may be. They go into a pinned room
/// only if there is no other.
void placeEnds(Level& level, Random& ids);

enum class Renumbering : std::uint8_t { All, Unpinned };

/// Numbers rooms from 1 in the order that a player would come to them, passing over numbers that stay in use.
void numberRooms(Level& level, Renumbering which);

} // namespace undercroft
