// The shapes that a room can be drawn in.
#pragma once

#include "geometry/area.h"

namespace undercroft {

enum class Shape : std::uint8_t { Rectangle, Round, Octagon };

/// The shape that just fills the box.
Area shapeIn(const Box& box, Shape shape);

/// The area stretched to new bounds. A round or octagonal one is drawn afresh.
Area stretched(const Area& area, const Box& bounds);

} // namespace undercroft
