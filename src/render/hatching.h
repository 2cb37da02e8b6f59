// The hatching outside the walls: small patches of parallel strokes, each at its own angle.
#pragma once

#include "geometry/grid.h"
#include "render/theme.h"

#include <QPainter>

namespace undercroft {

/// `floor` must cover four cells round the window. The pattern is fixed to the map, so pictures of
/// neighbouring windows join up.
void paintHatching(QPainter& painter, const Grid<char>& floor, const Box& window, const Theme& theme);

} // namespace undercroft
