// Each of these looks for one family of problems.
#pragma once

#include "check/problem.h"
#include "check/search.h"

namespace undercroft {

using Problems = std::vector<Problem>;

/// Rooms that overlap, hallways that are broken or do not fit, items off the floor, zones that fell short.
void findStructureProblems(Problems& problems, const Board& board, Cancel cancel);

/// Says why a level is not sound.
void explainVerdict(Problems& problems, const Regions& regions, const Findings& findings);

/// What cannot be reached, locks that guard nothing, keys with no lock, and a secret door on the only way.
void findDesignProblems(Problems& problems, const Regions& regions, Cancel cancel);

} // namespace undercroft
