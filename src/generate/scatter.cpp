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

/// The first radius, from this one outwards, at which the box is clear of all floor.
template <class BoxAt>
int firstClearRadius(const Level& level, int radius, BoxAt boxAt) {
    for (Box obstacle;; ++radius) {
        const Box needed = boxAt(radius);
        if (needed.intersects(obstacle))
            continue;
        const auto remember = [&](const auto& thing) {
            obstacle = *std::ranges::find_if(thing.area.boxes(),
                                             [&](const Box& box) { return box.intersects(needed); });
            return true;
        };
        if (!level.rooms().any(needed, remember) && !level.hallways().any(needed, remember))
            return radius;
    }
}

} // namespace

void scatterRooms(Groundwork& work) {
    constexpr int smoothing = 4;
    constexpr int mostTries = 3;
    const Range sides = work.sides();
    const int looseness = 100 - work.recipe().density;
    const int widestGap = 1 + looseness * (3 + 2 * work.recipe().hallwayWidth) / 50;
    const auto wobble = [&](int by) {
        return Offset{work.random.between(-by, by), work.random.between(-by, by)};
    };

    Offset spoke = normalised(wobble(unit / 2) * 2 + Offset{1, 1});
    std::int64_t ground = 0;
    int frontier = 0; // `smoothing` times the radius at which rooms have lately come to rest.
    while (work.roomsLeft > 0) {
        const Box size = work.randomBox();
        const int clearance = work.random.between(1, widestGap);
        // The ground that they fall on is too small for them all, so they have to jostle.
        const int fell = squareRoot(ground * (30 + looseness * looseness / 40) / 500);
        ground += std::int64_t{size.width() + clearance} * (size.height() + clearance);
        // The ground well inside the frontier is full, so the push skips it.
        const int first = std::max(fell, frontier / smoothing - 3 * sides.most);
        Offset heading;
        const auto boxAt = [&](std::int64_t radius) {
            // The blob is half again as wide as it is tall, like a screen or a sheet of paper.
            const auto scaled = [&](int value) { return static_cast<int>(value * radius / unit); };
            return size +
                   (work.middle + Offset{scaled(heading.dx * 3 / 2), scaled(heading.dy)} - size.centre());
        };
        // A room that is pushed far out tries other ways, which fills the hollows of the blob.
        std::pair<int, Offset> best{std::numeric_limits<int>::max(), {}};
        for (int tries = 0; tries < mostTries && best.first > frontier / smoothing + (tries == 0 ? 0 : 1);
             ++tries) {
            spoke = turned(spoke);
            heading = normalised(spoke + wobble(unit * sides.least / (2 * fell + 4 * sides.least)));
            best = std::min(best, {firstClearRadius(work.level, first,
                                                    [&](int at) { return boxAt(at).grown(clearance); }),
                                   heading});
        }
        const int radius = best.first;
        heading = best.second;
        if (work.bounds.contains(boxAt(radius))) {
            frontier += radius - frontier / smoothing;
            work.add(work.randomShape(boxAt(radius)));
            work.pushes.push_back({boxAt(fell), boxAt(radius).origin() - boxAt(fell).origin()});
        } else if (!work.addAnywhere(work.mapOf(4 * ground + Box(0, 0, 4 * radius, 3 * radius).cellCount()),
                                     1)) {
            return;
        }
    }
}

} // namespace undercroft
