// Mends what an edit has cut off.
#pragma once

#include "base/cancel.h"
#include "model/level.h"

namespace undercroft {

/// Joins the rooms that an edit has parted. Islands that were already there in `before` stay as they are.
/// It looks only at the neighbourhood of the edit, so a way round that runs very far out does not count.
void rejoin(Level& level, const Level& before, Cancel cancel = {});

} // namespace undercroft
