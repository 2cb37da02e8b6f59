// Drawing and changing zones by hand. The zone is run again at once. These may throw Refused.
#pragma once

#include "model/level.h"

namespace undercroft {

/// It starts with one simple rule, so that there is something to see.
ZoneId addZone(Level& level, Scope scope, const Area& area, Random& ids);

/// A zone that lies within a room pins that room.
void changeZone(Level& level, const ZoneId& id, const std::function<void(Zone&)>& change);

Rule starterRule();

} // namespace undercroft
