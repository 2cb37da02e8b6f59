#include "geometry/shapes.h"

#include <cmath>
#include <vector>

namespace undercroft {
namespace {

/// How many cells a row lacks at each end. `row` counts from the nearer of the top and the bottom.
int insetOf(const Box& box, Shape shape, int row) {
    const int most = (box.width() - 1) / 2;
    if (shape == Shape::Octagon)
        return std::clamp((std::min(box.width(), box.height()) * 3 + 2) / 10 - row, 0, most);
    // Only correctly rounded operations, with no sum of a product, so every platform agrees.
    const std::int64_t fromMiddle = box.height() - 1 - 2 * row;
    const std::int64_t height = box.height();
    const double chord = std::sqrt(static_cast<double>(height * height - fromMiddle * fromMiddle)) *
                         box.width() / box.height();
    return std::clamp((box.width() - static_cast<int>(chord)) / 2, 0, most);
}

} // namespace

Area shapeIn(const Box& box, Shape shape) {
    constexpr int mostSteps = 64;
    if (shape == Shape::Rectangle)
        return Area(box);
    boost::container::small_vector<Box, 8> boxes;
    for (int row = 0; 2 * row < box.height(); row += 1 + box.height() / (2 * mostSteps))
        if (const Box step = box.grown(-insetOf(box, shape, row), -row);
            boxes.empty() || step.width() > boxes.back().width())
            boxes.push_back(step);
    return Area(std::span(boxes.data(), boxes.size()));
}

Area stretched(const Area& area, const Box& bounds) {
    const Box old = area.bounds();
    for (const Shape shape : {Shape::Rectangle, Shape::Round, Shape::Octagon})
        if (area == shapeIn(old, shape))
            return shapeIn(bounds, shape);
    const auto mapped = [&](const Box& box, Axis axis) {
        const Span from = old.span(axis);
        const Span to = bounds.span(axis);
        const auto edge = [&](int at) {
            return to.lo + static_cast<int>(((at - from.lo) * std::int64_t{2} * to.length() + from.length()) /
                                            (2 * from.length()));
        };
        const int lo = std::min(edge(box.span(axis).lo), to.hi - 1);
        return Span{lo, std::max(lo + 1, edge(box.span(axis).hi))};
    };
    std::vector<Box> boxes;
    for (const Box& box : area.boxes())
        boxes.emplace_back(mapped(box, Axis::X), mapped(box, Axis::Y));
    return Area(boxes);
}

} // namespace undercroft
