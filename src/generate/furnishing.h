// The zones that a generated level comes with. They are ordinary zones, which the designer can change or
// delete.
#pragma once

#include "model/level.h"

namespace undercroft {

void addUsualZones(Level& level);

} // namespace undercroft
