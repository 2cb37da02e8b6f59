// Laying terrain by hand.
#pragma once

#include "model/level.h"

namespace undercroft {

/// Covers the floor in the box, or with `dries` clears it. Each room and hallway has a piece of its own,
/// which goes with it when it moves.
void layWater(Level& level, const Box& box, bool dries, Random& ids);

} // namespace undercroft
