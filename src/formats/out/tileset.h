// The tileset that goes with a Tiled map. Its layout is fixed, so that a repainted copy keeps working.
#pragma once

#include "formats/out/entities.h"

#include <QImage>

namespace undercroft::tileset {

inline constexpr int side = 32;
inline constexpr int columns = 16;
inline constexpr int count = 7 * columns;

inline constexpr int roomFloor = 48;
inline constexpr int hallwayFloor = 49;
inline constexpr int water = 50;

/// The masks that the first 47 tiles stand for. A corner counts only where neither side beside it is floor.
const std::vector<int>& wallMasks();
int wallFor(int floorMask);
/// For a door or an item.
int tileFor(const Level& level, const Entity& entity);

QImage picture();

} // namespace undercroft::tileset
