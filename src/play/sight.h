// Line of sight.
#pragma once

#include "rules/board.h"

namespace undercroft {

inline constexpr int farthestSight = 14;

/// A cell round the viewer, which can be seen if the one before it on the line to the viewer can be seen
/// through.
struct Ray {
    int parent;
    int end; ///< The first ray that does not lie behind this one.
    Direction step;
    std::optional<Direction> slant; ///< The other half of a diagonal step.
    int distance;
};

/// In depth-first order, from the viewer's own cell.
std::span<const Ray> rays();

/// Calls `see(spot, distance)` for each spot in sight within the radius, opaque ones included.
template <class IsOpaque, class See>
void lookAround(const Board& board, Spot from, int radius, IsOpaque isOpaque, See see) {
    const std::span<const Ray> all = rays();
    std::array<Spot, std::size_t{2 * farthestSight + 1} * (2 * farthestSight + 1)>
        spots; // NOLINT: each is set before it is read.
    spots[0] = from;
    see(from, 0);
    for (int i = 1; i < std::ssize(all);) {
        const Ray& ray = all[i];
        Spot spot = board.next(spots[ray.parent], ray.step);
        bool hidden = ray.distance > radius;
        if (ray.slant) { // Nothing shows through the crack between two corners.
            const Spot other = board.next(spots[ray.parent], *ray.slant);
            hidden = hidden || (isOpaque(spot) && isOpaque(other));
            spot = isOpaque(spot) ? board.next(other, ray.step) : board.next(spot, *ray.slant);
        }
        if (!hidden)
            see(spot, ray.distance);
        spots[i] = spot;
        i = hidden || isOpaque(spot) ? ray.end : i + 1;
    }
}

} // namespace undercroft
