#include "layout/route.h"

namespace undercroft {
namespace {

int lengthOf(const Route::Leg& leg) {
    return leg.box.span(axisOf(leg.heading)).length();
}

} // namespace

Area Route::area() const {
    boost::container::small_vector<Box, 4> boxes;
    for (const Leg& leg : legs)
        boxes.push_back(leg.box);
    return Area(std::span(boxes.data(), boxes.size()));
}

std::int64_t Route::length() const {
    std::int64_t total = 0;
    for (const Leg& leg : legs)
        total += lengthOf(leg);
    return total;
}

std::optional<Doorway> Route::mouth(Progress end) const {
    const Leg& leg = end == 0 ? legs.front() : legs.back();
    const Direction outwards = end == 0 ? opposite(leg.heading) : leg.heading;
    if (legs.size() > 1 && lengthOf(leg) <= leg.box.span(across(axisOf(outwards))).length())
        return std::nullopt;
    return Doorway{leg.box.beyond(outwards).beyond(opposite(outwards)), leg.heading, end};
}

std::vector<Doorway> Route::doorways() const {
    constexpr std::int64_t mostPerLeg = 32;
    const std::int64_t total = length();
    std::vector<Doorway> found;
    std::int64_t behind = 0;
    for (const Leg& leg : legs) {
        const Axis axis = axisOf(leg.heading);
        const Span along = leg.box.span(axis);
        const Span sideways = leg.box.span(across(axis));
        const int first = &leg == &legs.front() ? 0 : sideways.length();
        const int count = along.length() - first - (&leg == &legs.back() ? 0 : sideways.length());
        const std::int64_t taken = std::min<std::int64_t>(count, mostPerLeg);
        for (std::int64_t i = 0; i < taken; ++i) {
            const int depth = first + static_cast<int>(taken == 1 ? 0 : i * (count - 1) / (taken - 1));
            const int at = ascends(leg.heading) ? along.lo + depth : along.hi - 1 - depth;
            const auto progress =
                static_cast<Progress>((behind + depth) * wholeWay / std::max<std::int64_t>(total - 1, 1));
            found.push_back({Box::oriented(axis, {at, at + 1}, sideways), leg.heading, progress});
        }
        behind += along.length();
    }
    return found;
}

} // namespace undercroft
