// Moving without stretching: a flip, some quarter turns and a shift, in that order.
#pragma once

#include "geometry/area.h"

namespace undercroft {

struct Motion {
    bool flipped = false; ///< Left for right.
    int quarterTurns = 0; ///< Clockwise.
    Offset shift;

    static Motion by(Offset shift) { return {.shift = shift}; }
    /// The turn and flip that leave the box where it is, as nearly as cells allow.
    static Motion within(const Box& box, int quarterTurns, bool flipped);

    Cell operator()(Cell cell) const;
    Direction operator()(Direction direction) const {
        return headingOf((*this)(Cell{} + direction) - (*this)(Cell{}));
    }
    Box operator()(const Box& box) const;
    Area operator()(const Area& area) const;

    friend bool operator==(const Motion&, const Motion&) = default;
};

} // namespace undercroft
