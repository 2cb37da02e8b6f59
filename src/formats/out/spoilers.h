// A level with what the players should not know taken out. The results are for painting only.
#pragma once

#include "model/level.h"

namespace undercroft {

/// Secret doors are wall. Traps, monsters, what chests hold, and rooms' numbers, names and notes are gone.
Level withoutSpoilers(const Level& level);

/// The same, and without whatever lies only behind secret doors.
Level asPlayersKnowIt(const Level& level);

} // namespace undercroft
