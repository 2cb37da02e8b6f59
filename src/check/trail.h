// Turns a plan into moves, by really walking it.
#pragma once

#include "check/search.h"
#include "rules/path_finder.h"

namespace undercroft {

struct Trail {
    Moves moves;             ///< With the extra move that opens each chest on the way.
    std::vector<Cell> cells; ///< From the start, one for each step.
    std::vector<Cell> keys;  ///< Where keys are taken, in order.
};

Trail walkPlan(const Regions& regions, const Plan& plan, Cancel cancel = {});

} // namespace undercroft
