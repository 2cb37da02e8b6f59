// The outline of an area, as closed loops of corners.
#pragma once

#include "geometry/area.h"

namespace undercroft {

/// A corner is named by the cell to its south-east. Each loop ends with its first corner again, and no loop
/// ends where another begins.
std::vector<std::vector<Cell>> outlinesOf(const Area& area);

} // namespace undercroft
