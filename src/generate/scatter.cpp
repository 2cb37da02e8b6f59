#include "generate/styles.h"

namespace undercroft {
namespace {

/// Directions are vectors of this length, so that no result depends on floating point.
constexpr int unit = 1 << 14;

Offset normalised(Offset vector) {
    const int length = std::max(1, squareRoot(dot(vector, vector)));
    return {vector.dx * unit / length, vector.dy * unit / length};
}

/// Turning by the golden angle spreads the rooms evenly, as in a sunflower, so the blob grows no spikes.
Offset turned(Offset heading) {
    constexpr Offset golden{-12'081, 11'067};
    return normalised({(heading.dx * golden.dx - heading.dy * golden.dy) / unit,
                       (heading.dx * golden.dy + heading.dy * golden.dx) / unit});
}

/// The way that a box is pushed along: `heading` is how far it goes for each step of radius.
struct Spoke {
    Box home;
    Offset heading;

    Box at(std::int64_t radius) const {
        return home + Offset{static_cast<int>(heading.dx * radius / unit),
                             static_cast<int>(heading.dy * radius / unit)};
    }

    /// The least radius at which the box has left the obstacle behind.
    int past(const Box& obstacle) const {
        const auto along = [&](Axis axis, int speed) {
            const std::int64_t way = speed > 0 ? obstacle.span(axis).hi - home.span(axis).lo
                                               : home.span(axis).hi - obstacle.span(axis).lo;
            return speed == 0 ? limits::coordinate * std::int64_t{8}
                              : (way * unit + std::abs(speed) - 1) / std::abs(speed);
        };
        return static_cast<int>(std::min(along(Axis::X, heading.dx), along(Axis::Y, heading.dy)));
    }
};

/// The first radius in the span at which the box is clear of all floor, or else one past the span. It looks
/// `stride` ahead at a time.
int firstClearRadius(const Groundwork& work, const Spoke& spoke, Span radii, int stride) {
    int radius = radii.lo;
    for (int seenTo = radius - 1; seenTo < radius && radius < radii.hi;) {
        seenTo = std::min(radius + stride, radii.hi);
        const Box swept = spoke.at(radius) | spoke.at(seenTo);
        boost::container::small_vector<Box, 64> obstacles;
        work.anyTaken(swept, [&](const Box& box) {
            obstacles.push_back(box);
            return false;
        });
        while (radius <= seenTo) {
            const Box needed = spoke.at(radius);
            const auto hit =
                std::ranges::find_if(obstacles, [&](const Box& box) { return box.intersects(needed); });
            if (hit == obstacles.end())
                break;
            radius = spoke.past(*hit);
        }
    }
    return radius;
}

} // namespace

void scatterRooms(Groundwork& work) {
    constexpr int smoothing = 4;
    constexpr int mostTries = 2;
    const Range sides = work.sides();
    const int looseness = 100 - work.recipe().density;
    const int widestGap = 1 + looseness * (3 + 2 * work.recipe().hallwayWidth) / 50;
    const auto wobble = [&](int by) {
        return Offset{work.random.between(-by, by), work.random.between(-by, by)};
    };

    Offset bearing = normalised(wobble(unit / 2) * 2 + Offset{1, 1});
    std::int64_t ground = 0;
    int frontier = 0; // `smoothing` times the radius at which rooms have lately come to rest.
    while (work.roomsLeft > 0) {
        const Box size = work.randomBox();
        const int clearance = work.random.between(1, widestGap);
        // The ground that they fall on is too small for them all, so they have to jostle.
        const int fell = squareRoot(ground * (30 + looseness * looseness / 40) / 500);
        ground += std::int64_t{size.width() + clearance} * (size.height() + clearance);
        // The ground well inside the frontier is full, so the push skips it.
        const int first = std::max(fell, frontier / smoothing - 2 * sides.most);
        const Box home = size + (work.middle - size.centre());
        // A room that is pushed far out tries other ways, which fills the hollows of the blob.
        int radius = std::numeric_limits<int>::max();
        Spoke taken;
        for (int tries = 0; tries < mostTries && radius > frontier / smoothing + 1; ++tries) {
            bearing = turned(bearing);
            const Offset way =
                normalised(bearing + wobble(unit * sides.least / (2 * fell + 4 * sides.least)));
            // The blob is half again as wide as it is tall, like a screen or a sheet of paper.
            const Offset heading{way.dx * 3 / 2, way.dy};
            if (const int clear = firstClearRadius(work, {home.grown(clearance), heading}, {first, radius},
                                                   2 * sides.most + widestGap);
                clear < radius) {
                radius = clear;
                taken = {home, heading};
            }
        }
        if (const Box place = taken.at(radius); work.bounds.contains(place)) {
            frontier += radius - frontier / smoothing;
            work.stake(work.randomShape(place));
            work.pushes.push_back({taken.at(fell), place.origin() - taken.at(fell).origin()});
        } else if (!work.stakeAnywhere(work.mapOf(4 * ground + Box(0, 0, 4 * radius, 3 * radius).cellCount()),
                                       1)) {
            return;
        }
    }
}

} // namespace undercroft
