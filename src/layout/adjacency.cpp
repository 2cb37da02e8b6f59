#include "layout/adjacency.h"

namespace undercroft {

boost::container::small_vector<Facing, 2> facings(const Area& from, const Area& to, int maxGap, int width) {
    boost::container::small_vector<Facing, 2> found;
    if (overlap(from.bounds().xs(), to.bounds().xs()) < width &&
        overlap(from.bounds().ys(), to.bounds().ys()) < width)
        return found;
    const auto farSides = to.sides();
    for (const Side& near : from.sides()) {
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

boost::container::small_vector<Neighbour, 12> neighboursOf(const Level& level, const Room& room) {
    const Recipe& recipe = level.recipe();
    boost::container::small_vector<Neighbour, 12> neighbours;
    level.rooms().any(room.bounds().grown(recipe.maxGap + 1), [&](const Room& other) {
        if (&other != &room)
            if (const auto found = facings(room.area, other.area, recipe.maxGap, recipe.hallwayWidth);
                !found.empty())
                neighbours.push_back({&other, found.front()});
        return false;
    });
    return neighbours;
}

} // namespace undercroft
