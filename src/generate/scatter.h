// The scatter style: random rooms in a blob, jostled apart.
#pragma once

#include "base/cancel.h"
#include "model/level.h"

namespace undercroft {

/// Where a room first fell, and how far it was pushed from there.
struct Push {
    Box from;
    Offset by;
};

/// Adds `count` rooms round what the level already holds. Returns their pushes, innermost first.
std::vector<Push> scatterRooms(Level& level, int count, Cancel cancel);

} // namespace undercroft
