// Runs zones: takes away what they placed, and places it again by their rules.
#pragma once

#include "base/cancel.h"
#include "model/level.h"

namespace undercroft {

/// With nothing else changed, a zone places the same items again. Other zones' items stay as they are.
void runZone(Level& level, const ZoneId& id);

/// Gives the zone a new stream, forgets what was struck out, and runs it.
void rerollZone(Level& level, const ZoneId& id, const std::string& seed);

enum class Populating : std::uint8_t {
    SparePinned, ///< Pinned rooms and hallways keep exactly what they hold.
    /// The same, except for a zone that has never placed anything. On a reroll it has to be a drawn one.
    SpareOnceFurnished
};

/// Runs every zone; with a seed, rerolls them.
void populate(Level& level, Populating how, const std::optional<std::string>& seed = {}, Cancel cancel = {});

/// Where the rule could put an item, with the zone's own items taken away.
std::vector<Cell> eligibleCells(const Level& level, const ZoneId& id, int rule);

} // namespace undercroft
