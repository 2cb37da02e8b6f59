// A level as a grid of rock, wall, floor and door.
#pragma once

#include "geometry/grid.h"
#include "model/level.h"

#include <QStringList>

namespace undercroft {

/// Each is the character that stands for it in the JSON export.
namespace tile {
inline constexpr char rock = ' ';
inline constexpr char wall = '#';
inline constexpr char floor = '.';
inline constexpr char door = '+';
} // namespace tile

/// The level's fixed frame, or else its floor with this margin. Adds a notice if the frame cuts floor off.
Box exportFrame(const Level& level, int margin, QStringList& notices);

/// Throws FileError if the frame has more cells than `most`.
Grid<char> cellMap(const Level& level, const Box& frame, std::int64_t most = limits::gridCells);

/// The neighbours that are floor: 1 for north, then clockwise to 128 for north-west.
int floorMask(const Grid<char>& map, Cell cell);
inline constexpr std::array<Offset, 8> maskNeighbours{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

} // namespace undercroft
