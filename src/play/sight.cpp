#include "play/sight.h"

#include <cmath>

namespace undercroft {
namespace {

/// One cell nearer the viewer, on the straight line.
Offset nearer(Offset offset) {
    const int longest = std::max(std::abs(offset.dx), std::abs(offset.dy));
    const auto back = [&](int value) {
        return (2 * value * (longest - 1) + (value < 0 ? 1 - longest : longest - 1)) / (2 * longest);
    };
    return {back(offset.dx), back(offset.dy)};
}

int lengthOf(Offset offset) {
    return static_cast<int>(std::lround(std::sqrt(static_cast<double>(dot(offset, offset)))));
}

void addRaysBehind(std::vector<Ray>& all, Offset at) {
    const int index = static_cast<int>(all.size()) - 1;
    Box(-1, -1, 3, 3).forEachCell([&](Cell cell) {
        const Offset step = cell - Cell{};
        if (const Offset next = at + step;
            next != Offset{} && nearer(next) == at && lengthOf(next) <= farthestSight) {
            const bool diagonal = step.dx != 0 && step.dy != 0;
            all.push_back({index, 0, headingOf(step),
                           diagonal ? std::optional(headingOf({0, step.dy})) : std::nullopt, lengthOf(next)});
            addRaysBehind(all, next);
        }
    });
    all[index].end = static_cast<int>(all.size());
}

} // namespace

std::span<const Ray> rays() {
    static const std::vector<Ray> all = [] {
        std::vector<Ray> found(1);
        addRaysBehind(found, {});
        return found;
    }();
    return all;
}

} // namespace undercroft
