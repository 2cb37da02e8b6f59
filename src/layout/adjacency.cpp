#include "layout/adjacency.h"

namespace undercroft {

namespace {

using Facings = boost::container::small_vector<Facing, 4>;

bool lineUp(const Box& a, const Box& b, int width) {
    const Box shared = a & b;
    return std::max(shared.width(), shared.height()) >= width;
}

/// The areas come with their bounds.
Facings facingsOf(const Area& from, const Box& fromBounds, const Area& to, const Box& toBounds, int maxGap,
                  int width) {
    Facings found;
    for (const Direction heading : directions) {
        const Axis axis = axisOf(heading);
        const auto between = [&](Span a, Span b) {
            return ascends(heading) ? Span{a.lo, b.hi} : Span{b.lo, a.hi};
        };
        if (std::min(overlap(fromBounds.span(across(axis)), toBounds.span(across(axis))) - width,
                     between(fromBounds.span(axis), toBounds.span(axis)).length() - 2) < 0)
            continue;
        const Sides farSides = to.sides(opposite(heading));
        for (const Side& near : from.sides(heading)) {
            for (const Side& far : farSides) {
                const Span gap = between(near.wall.span(axis), far.wall.span(axis));
                if (overlap(near.span(), far.span()) >= width && gap.lo <= gap.hi && gap.length() <= maxGap)
                    found.push_back({heading, gap, near.span() & far.span()});
            }
        }
    }
    if (found.size() > 1)
        std::ranges::sort(found, {}, [](const Facing& facing) {
            return std::tuple(facing.gap.length(), -facing.shared.length(), facing.heading, facing.gap.lo,
                              facing.shared.lo);
        });
    return found;
}

} // namespace

Facings facings(const Area& from, const Area& to, int maxGap, int width) {
    return facingsOf(from, from.bounds(), to, to.bounds(), maxGap, width);
}

boost::container::small_vector<Neighbour, 12> neighboursOf(const Level& level, const Room& room,
                                                           const std::function<bool(const Room&)>& among) {
    const Recipe& recipe = level.recipe();
    boost::container::small_vector<Neighbour, 12> neighbours;
    const Box bounds = room.bounds();
    level.rooms().forEachIn(bounds.grown(recipe.maxGap + 1), [&](const Room& other) {
        const Box otherBounds = other.bounds();
        if (&other == &room || !lineUp(bounds, otherBounds, recipe.hallwayWidth) || (among && !among(other)))
            return;
        if (const Facings found =
                facingsOf(room.area, bounds, other.area, otherBounds, recipe.maxGap, recipe.hallwayWidth);
            !found.empty())
            neighbours.push_back({&other, found.front()});
    });
    return neighbours;
}

} // namespace undercroft
