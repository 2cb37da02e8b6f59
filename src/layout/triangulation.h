// The Delaunay triangulation, as a source of pairs that are worth joining.
#pragma once

#include "geometry/cell.h"

#include <span>
#include <utility>
#include <vector>

namespace undercroft {

/// Pairs of indexes into `points`, each once. Of points that coincide, only one has edges.
std::vector<std::pair<int, int>> delaunayEdges(std::span<const Cell> points);

} // namespace undercroft
