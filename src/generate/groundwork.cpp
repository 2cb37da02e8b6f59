#include "generate/styles.h"
#include "geometry/shapes.h"
#include "model/floor.h"

#include <cmath>

namespace undercroft {
namespace {

/// Spread over all ids, so that rooms which two git branches add by hand fall on different lines of the file.
RoomId idAmong(const Level& level, Random& random, std::size_t index, std::size_t count) {
    const std::uint64_t share = Random::max() / count;
    return level.freshId<Room>(random, drawId(Room::idPrefix, share * index + share / 2));
}

} // namespace

int squareRoot(std::int64_t value) {
    return static_cast<int>(std::sqrt(static_cast<double>(value)));
}

Range Groundwork::sides() const {
    const int least = std::max(recipe().minSize, recipe().hallwayWidth);
    return {least, std::max(recipe().maxSize, least)};
}

Box Groundwork::randomBox() {
    const Range range = sides();
    const auto side = [&] {
        return random.between(range.least,
                              random.chance(55) ? range.most : (range.least + range.most + 1) / 2);
    };
    const int width = side();
    return {0, 0, width, std::clamp(side(), (width + 1) / 2, width * 2)};
}

/// Each shape keeps the whole of its middle row and column, where hallways like to enter.
Area Groundwork::randomShape(const Box& box) {
    const int shortest = std::min(box.width(), box.height());
    const int lot = random.between(0, 99);
    if (shortest < 4 + recipe().hallwayWidth)
        return Area(box);
    // Only the larger rooms can take a shape, so their chance is doubled.
    const int total = std::max(50, recipe().roundRooms + recipe().jaggedRooms);
    if (lot * total < recipe().roundRooms * 100)
        return shapeIn(box, random.chance(50) ? Shape::Round : Shape::Octagon);
    if (lot * total >= (recipe().roundRooms + recipe().jaggedRooms) * 100)
        return Area(box);
    const int corners = std::array{1, 1, 2, 4}[random.between(0, 3)];
    const auto bite = [&](int side) {
        return corners == 1 ? (side - recipe().hallwayWidth) / 2 : (side - recipe().hallwayWidth + 1) / 3;
    };
    const Box corner(box.left(), box.top(), bite(box.width()), bite(box.height()));
    const Offset far{box.width() - corner.width(), box.height() - corner.height()};
    const std::array offsets{Offset{}, Offset{far.dx, 0}, far, Offset{0, far.dy}};
    std::vector<Box> bites;
    for (int i = random.between(0, 3); std::ssize(bites) < corners; ++i)
        bites.push_back(corner + offsets[i % 4]);
    return Area(box) - Area(bites);
}

bool Groundwork::isClear(const Box& box, int clearance) const {
    const Box needed = box.grown(clearance);
    return bounds.contains(box) &&
           !anyTaken(needed, [&](const Box& taken) { return taken.intersects(needed); });
}

RoomId Groundwork::add(Area area) {
    cancel.check();
    const std::size_t made = level.rooms().size();
    const RoomId id = idAmong(level, random, made, made + roomsLeft--);
    level.put(Room{.id = id, .area = std::move(area)});
    return id;
}

void Groundwork::stake(Area area, RoomKind kind) {
    cancel.check();
    staked.reserve(staked.empty() ? roomsLeft : 0);
    roomsLeft -= kind == RoomKind::Room ? 1 : 0;
    stakes.put(area.bounds(), {}, static_cast<int>(staked.size()));
    staked.push_back({.area = std::move(area), .kind = kind});
}

void Groundwork::makeStakedRooms() {
    std::size_t made = 0;
    std::exchange(stakes, {}).any(bounds, [&](const Box& /*box*/, int index) {
        staked[index].id = idAmong(level, random, made++, staked.size());
        level.put(std::move(staked[index]));
        return false;
    });
    staked.clear();
}

bool Groundwork::stakeAnywhere(const Box& map, int clearance) {
    constexpr int tries = 400;
    Box size = randomBox();
    for (int i = 1; i <= tries; ++i) {
        if (i % 40 == 0)
            size = {0, 0, std::max(sides().least, size.width() * 3 / 4),
                    std::max(sides().least, size.height() * 3 / 4)};
        if (size.width() > map.width() || size.height() > map.height())
            continue;
        const Box box = size + Offset{random.between(map.left(), map.right() - size.width()),
                                      random.between(map.top(), map.bottom() - size.height())};
        if (isClear(box, clearance)) {
            stake(randomShape(box));
            return true;
        }
    }
    return false;
}

Box Groundwork::mapOf(std::int64_t cells) const {
    const auto fitted = [&](int other, Axis axis) {
        return static_cast<int>(
            std::min<std::int64_t>(cells / std::max(other, 1) + 1, bounds.span(axis).length()));
    };
    const int width = fitted(std::min(squareRoot(cells * 2 / 3), bounds.height()), Axis::X);
    const int height = fitted(width, Axis::Y);
    const auto start = [&](int length, Axis axis) {
        return std::clamp(middle.on(axis) - length / 2, bounds.span(axis).lo, bounds.span(axis).hi - length);
    };
    return {start(width, Axis::X), start(height, Axis::Y), width, height};
}

} // namespace undercroft
