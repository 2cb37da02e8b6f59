// Generates a part of a level again, and leaves the rest exactly as it is. These throw Impossible.
#pragma once

#include "generate/generate.h"

namespace undercroft {

/// Replaces those of the rooms that are not pinned with as many new ones in the same region, stitched in.
Generated rerollRooms(const Level& level, const Ids<Room>& rooms, const std::string& seed,
                      Cancel cancel = {});

/// Round the edge of the level.
Generated addRooms(const Level& level, int count, const std::string& seed, Cancel cancel = {});

/// All but those between two pinned rooms. The locks that were on them are placed again.
Level rerollHallways(const Level& level, const std::string& seed, Cancel cancel = {});

/// All but those that the designer has pinned, or whose keys they have.
Level rerollLocks(const Level& level, const std::string& seed, Cancel cancel = {});

/// Moves the unpinned rooms away from the middle by this percent of their distance, or towards it if that is
/// negative, as far as there is space.
void spread(Level& level, int percent, Cancel cancel = {});

} // namespace undercroft
