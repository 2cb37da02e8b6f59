// Holds a whole level to the limits. What is written is held to them too, so that it can be opened again.
#pragma once

#include "model/level.h"

namespace undercroft {

/// Throws FileError, with the limit that the level is past.
void refuseOversized(const Level& level);
void refuseOversizedFile(std::int64_t bytes);

} // namespace undercroft
