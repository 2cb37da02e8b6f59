// Which rooms face each other closely enough for a straight hallway.
#pragma once

#include "model/level.h"

namespace undercroft {

/// The space between a side of one area and a side of another that looks back at it.
struct Facing {
    Direction heading; ///< From the first area to the second.
    Span gap;          ///< Along the heading. Empty for areas that touch.
    Span shared;       ///< Where the two sides overlap.

    /// A straight hallway whose near edge, across the heading, is at `edge`.
    Box hallway(int edge, int width) const {
        return Box::oriented(axisOf(heading), gap, {edge, edge + width});
    }
};

/// The pairs of sides at most `maxGap` apart that overlap by at least `width`, the closest first.
boost::container::small_vector<Facing, 4> facings(const Area& from, const Area& to, int maxGap, int width);

struct Neighbour {
    const Room* room;
    Facing facing;
};

/// The rooms adjacent to this one under the level's recipe, whatever lies between.
boost::container::small_vector<Neighbour, 12>
neighboursOf(const Level& level, const Room& room, const std::function<bool(const Room&)>& among = {});

} // namespace undercroft
