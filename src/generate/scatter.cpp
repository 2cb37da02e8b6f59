#include "generate/scatter.h"

#include "model/floor.h"

#include <cmath>

namespace undercroft {
namespace {

/// Directions are vectors of this length, so that no result depends on floating point.
constexpr int unit = 1 << 14;

struct Seedling {
    Offset heading; ///< From the middle of the blob.
    int radius;
    int width;
    int height;
    int clearance;
};

/// Exact, since IEEE square roots are correctly rounded and these numbers fit in a double.
int squareRoot(std::int64_t value) {
    return static_cast<int>(std::sqrt(static_cast<double>(value)));
}

Offset normalised(Offset vector) {
    const int length = std::max(1, squareRoot(dot(vector, vector)));
    return {vector.dx * unit / length, vector.dy * unit / length};
}

/// Turning by the golden angle spreads the seedlings evenly, as in a sunflower, so the blob grows no spikes.
Offset turned(Offset heading) {
    constexpr Offset golden{-12'081, 11'067};
    return normalised({(heading.dx * golden.dx - heading.dy * golden.dy) / unit,
                       (heading.dx * golden.dy + heading.dy * golden.dx) / unit});
}

std::vector<Seedling> sow(const Recipe& recipe, int count, Random& random) {
    const int least = std::max(recipe.minSize, recipe.hallwayWidth);
    const int most = std::max(recipe.maxSize, least);
    const int looseness = 100 - recipe.density;
    const int widestGap = 1 + looseness * (3 + 2 * recipe.hallwayWidth) / 50;
    const auto side = [&] {
        return random.between(least, random.chance(50) ? most : (least + most + 1) / 2);
    };

    const auto wobble = [&](int by) { return Offset{random.between(-by, by), random.between(-by, by)}; };

    std::vector<Seedling> seedlings(count);
    Offset heading = normalised(wobble(unit / 2) * 2 + Offset{1, 1});
    std::int64_t ground = 0;
    for (Seedling& seedling : seedlings) {
        seedling.width = side();
        seedling.height = std::clamp(side(), (seedling.width + 1) / 2, seedling.width * 2);
        seedling.clearance = random.between(1, widestGap);
        // The ground that they are sown on is too small for them all, so they have to jostle.
        seedling.radius = squareRoot(ground * (30 + looseness * looseness / 40) / 500);
        ground += std::int64_t{seedling.width + seedling.clearance} * (seedling.height + seedling.clearance);
        heading = turned(heading);
        seedling.heading = normalised(heading + wobble(unit * least / (2 * seedling.radius + 4 * least)));
    }
    return seedlings;
}

} // namespace

std::vector<Push> scatterRooms(Level& level, int count, Cancel cancel) {
    const Recipe& recipe = level.recipe();
    Random random{recipe.seed, "scatter"};
    Random ids{recipe.seed, "rooms"};
    const Cell middle = floorBounds(level).centre();
    const int frontierDepth = 3 * std::max(recipe.maxSize, recipe.hallwayWidth);
    constexpr int smoothing = 16;
    int frontier = 0; // `smoothing` times the radius at which rooms have lately come to rest.

    std::vector<Push> pushes;
    for (const Seedling& seedling : sow(recipe, count, random)) {
        cancel.check();
        const auto boxAt = [&](std::int64_t radius) {
            // The blob is half again as wide as it is tall, like a screen or a sheet of paper.
            const auto scaled = [&](int value) { return static_cast<int>(value * radius / unit); };
            const Cell at = middle + Offset{scaled(seedling.heading.dx * 3 / 2), scaled(seedling.heading.dy)};
            return Box(at.x - seedling.width / 2, at.y - seedling.height / 2, seedling.width,
                       seedling.height);
        };
        // The ground well inside the frontier is full, so the push skips it.
        int radius = std::max(seedling.radius, frontier / smoothing - frontierDepth);
        for (Box obstacle;; ++radius) {
            const Box needed = boxAt(radius).grown(seedling.clearance);
            if (needed.intersects(obstacle))
                continue;
            const auto remember = [&](const auto& thing) {
                obstacle = *std::ranges::find_if(thing.area.boxes(),
                                                 [&](const Box& box) { return box.intersects(needed); });
                return true;
            };
            if (!level.rooms().any(needed, remember) && !level.hallways().any(needed, remember))
                break;
        }
        frontier += radius - frontier / smoothing;
        level.put(Room{.id = level.freshId<Room>(ids), .area = Area(boxAt(radius))});
        pushes.push_back({boxAt(seedling.radius), boxAt(radius).origin() - boxAt(seedling.radius).origin()});
    }
    return pushes;
}

} // namespace undercroft
