// A level as a grid of rock, wall, floor and door.
#pragma once

#include "geometry/grid.h"
#include "model/level.h"

namespace undercroft {

/// Each is the character that stands for it in the JSON export.
namespace tile {
inline constexpr char rock = ' ';
inline constexpr char wall = '#';
inline constexpr char floor = '.';
inline constexpr char door = '+';
} // namespace tile

/// Covers the floor and its walls. Throws FileError if that is too many cells.
Grid<char> cellMap(const Level& level);

} // namespace undercroft
