// The bounds on a level, well above real use. Files, options and fields past them are refused.
#pragma once

#include "geometry/box.h"

namespace undercroft::limits {

inline constexpr int coordinate = 1'000'000;
inline constexpr int hallwayWidth = 32;
inline constexpr int ruleCount = 1'000'000;
inline constexpr int spacing = 100;
inline constexpr int weight = 1'000;
inline constexpr int doorWidth = 1'000;
inline constexpr int roomNumber = 9'999'999;
inline constexpr std::int64_t gridCells = 100'000'000;
inline constexpr std::int64_t floorCells = 30'000'000;
/// Drawing stops short of that, to leave room for hallways.
inline constexpr std::int64_t drawnFloorCells = floorCells * 9 / 10;
inline constexpr int rooms = 200'000;
inline constexpr std::int64_t fileBytes = std::int64_t{256} * 1024 * 1024;
inline constexpr int nesting = 64;

/// Everything in a level lies in this box.
inline Box world() {
    return Box::spanning({-coordinate, -coordinate}, {coordinate, coordinate});
}

} // namespace undercroft::limits
