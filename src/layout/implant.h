// Puts one level inside another.
#pragma once

#include "model/contents.h"

namespace undercroft {

/// Adds all of the piece after the motion, with fresh ids, and the kinds that the level lacks. A second start
/// is left out. Nothing makes way for it. Returns what was added.
Selection implant(Level& level, const Level& piece, const Motion& motion, Random& ids);

} // namespace undercroft
