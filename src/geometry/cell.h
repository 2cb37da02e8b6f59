// Cells, the offsets between them and the four directions. X runs right and y runs down.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <optional>

namespace undercroft {

enum class Axis : std::uint8_t { X, Y };
enum class Direction : std::uint8_t { North, East, South, West };

inline constexpr std::array directions{Direction::North, Direction::East, Direction::South, Direction::West};

struct Offset {
    int dx = 0;
    int dy = 0;

    friend constexpr auto operator<=>(Offset, Offset) = default;
    friend constexpr Offset operator+(Offset a, Offset b) { return {a.dx + b.dx, a.dy + b.dy}; }
    friend constexpr Offset operator-(Offset a) { return {-a.dx, -a.dy}; }
    friend constexpr Offset operator*(Offset a, int times) { return {a.dx * times, a.dy * times}; }
};

struct Cell {
    int x = 0;
    int y = 0;

    constexpr int on(Axis axis) const { return axis == Axis::X ? x : y; }

    friend constexpr auto operator<=>(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell cell, Offset by) { return {cell.x + by.dx, cell.y + by.dy}; }
    friend constexpr Cell operator-(Cell cell, Offset by) { return cell + -by; }
    friend constexpr Offset operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    /// For Boost's hashed containers.
    friend constexpr std::uint64_t hash_value(Cell cell) { // NOLINT(readability-identifier-naming)
        return std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32U | static_cast<std::uint32_t>(cell.y);
    }
};

constexpr Axis across(Axis axis) {
    return axis == Axis::X ? Axis::Y : Axis::X;
}

constexpr Axis axisOf(Direction direction) {
    return direction == Direction::East || direction == Direction::West ? Axis::X : Axis::Y;
}

constexpr Direction clockwise(Direction direction) {
    return static_cast<Direction>((static_cast<int>(direction) + 1) % 4);
}

constexpr Direction opposite(Direction direction) {
    return clockwise(clockwise(direction));
}

/// Whether coordinates grow in this direction.
constexpr bool ascends(Direction direction) {
    return direction == Direction::East || direction == Direction::South;
}

constexpr Offset stepOf(Direction direction) {
    const int sign = ascends(direction) ? 1 : -1;
    return axisOf(direction) == Axis::X ? Offset{sign, 0} : Offset{0, sign};
}

constexpr Cell operator+(Cell cell, Direction direction) {
    return cell + stepOf(direction);
}

/// The direction in which the offset mostly points.
inline Direction headingOf(Offset offset) {
    if (std::abs(offset.dx) >= std::abs(offset.dy))
        return offset.dx >= 0 ? Direction::East : Direction::West;
    return offset.dy >= 0 ? Direction::South : Direction::North;
}

/// The direction of a step of one cell; nothing for any other offset.
inline std::optional<Direction> directionOf(Offset step) {
    const Direction heading = headingOf(step);
    return stepOf(heading) == step ? std::optional(heading) : std::nullopt;
}

/// The distance in steps north, east, south and west.
inline int stepsBetween(Cell a, Cell b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

constexpr std::int64_t dot(Offset a, Offset b) {
    return std::int64_t{a.dx} * b.dx + std::int64_t{a.dy} * b.dy;
}

} // namespace undercroft
