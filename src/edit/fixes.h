// The one-click fixes for problems that have an obvious one.
#pragma once

#include "check/problem.h"

namespace undercroft {

enum class Fix : std::uint8_t {
    AddStart,
    AddExit,
    Recompute,
    AddKey,
    MoveKeyWithinReach,
    RemoveItem,
    MoveItemToFloor,
    MakePlainDoor,
    PushRoomsApart,
};

std::optional<Fix> fixFor(const Level& level, const Problem& problem);

/// The level must be the one that the problem was found in. May throw Refused.
void applyFix(Level& level, const Problem& problem, Fix fix, Random& ids);

} // namespace undercroft
