// Searches what a player can do, for a way to win and for a way to get stuck.
#pragma once

#include "base/cancel.h"
#include "rules/regions.h"

namespace undercroft {

enum class Verdict : std::uint8_t { Sound, CanGetStuck, Unwinnable, Undecided };

/// A way through the level, as the nodes to walk to in turn.
struct Plan {
    std::vector<NodeIndex> stops;
    /// Between stops the player must take no key and pass no one-way door.
    bool exact = false;
};

struct Findings {
    Verdict verdict = Verdict::Unwinnable;
    std::optional<Plan> win;
    std::optional<Plan> stuck;
};

/// In steps, never in time, so that the verdict is the same on every machine.
inline constexpr std::int64_t usualBudget = 40'000'000;

Findings search(const Regions& regions, std::int64_t budget = usualBudget, Cancel cancel = {});

} // namespace undercroft
