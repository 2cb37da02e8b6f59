#include "layout/adjacency.h"

namespace undercroft {

namespace {

using Facings = boost::container::small_vector<Facing, 2>;

bool lineUp(const Box& a, const Box& b, int width) {
    return overlap(a.xs(), b.xs()) >= width || overlap(a.ys(), b.ys()) >= width;
}

Facings facingsOf(const Sides& nearSides, const Sides& farSides, int maxGap, int width) {
    Facings found;
    for (const Side& near : nearSides) {
        for (const Side& far : farSides) {
            if (far.out != opposite(near.out) || overlap(near.span(), far.span()) < width)
                continue;
            const Span a = near.wall.span(axisOf(near.out));
            const Span b = far.wall.span(axisOf(near.out));
            const Span gap = ascends(near.out) ? Span{a.lo, b.hi} : Span{b.lo, a.hi};
            if (gap.lo <= gap.hi && gap.length() <= maxGap)
                found.push_back({near.out, gap, near.span() & far.span()});
        }
    }
    std::ranges::sort(found, {}, [](const Facing& facing) {
        return std::tuple(facing.gap.length(), -facing.shared.length(), facing.heading, facing.gap.lo,
                          facing.shared.lo);
    });
    return found;
}

} // namespace

Facings facings(const Area& from, const Area& to, int maxGap, int width) {
    return lineUp(from.bounds(), to.bounds(), width) ? facingsOf(from.sides(), to.sides(), maxGap, width)
                                                     : Facings();
}

boost::container::small_vector<Neighbour, 12> neighboursOf(const Level& level, const Room& room,
                                                           const std::function<bool(const Room&)>& among) {
    const Recipe& recipe = level.recipe();
    boost::container::small_vector<Neighbour, 12> neighbours;
    const Box bounds = room.bounds();
    const Sides sides = room.area.sides();
    level.rooms().forEachIn(bounds.grown(recipe.maxGap + 1), [&](const Room& other) {
        if (&other == &room || (among && !among(other)) ||
            !lineUp(bounds, other.bounds(), recipe.hallwayWidth))
            return;
        if (const Facings found = facingsOf(sides, other.area.sides(), recipe.maxGap, recipe.hallwayWidth);
            !found.empty())
            neighbours.push_back({&other, found.front()});
    });
    return neighbours;
}

} // namespace undercroft
