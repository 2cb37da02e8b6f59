// Adds hallways that close loops, which happens only on request.
#pragma once

#include "layout/connect.h"

namespace undercroft {

/// Adds up to `count` short, simple hallways. None opens a way round a gate or joins two pinned rooms, and
/// none touches a closed room.
std::vector<HallwayId> addLoops(Level& level, int count, const JoinPlan& plan, Contacts contacts,
                                Cancel cancel = {});

/// Marks a spanning tree of the hallways as primary, and the rest as loops.
void markLoops(Level& level);

} // namespace undercroft
