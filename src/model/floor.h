// Questions about the floor, which is the union of rooms and hallways, and about what stands on it.
#pragma once

#include "model/level.h"

namespace undercroft {

bool hasFloorIn(const Level& level, const Box& box);

inline bool isFloor(const Level& level, Cell cell) {
    return hasFloorIn(level, Box(cell));
}

/// The boxes of the rooms and hallways that reach into the window, uncut. They may overlap.
std::vector<Box> floorBoxes(const Level& level, const Box& window);

/// Cells that two things share count twice.
std::int64_t floorCellCount(const Level& level);

/// Empty for a level with no floor.
Box floorBounds(const Level& level);

/// Leaves out the doors of broken hallways, which stand nowhere.
Found<Door> standingDoors(const Level& level, const Box& window);
const Door* doorAt(const Level& level, Cell cell);

/// The axis along which the door is walked through.
Axis passageOf(const Level& level, const Door& door);

bool hasGate(const Level& level, const HallwayId& hallway);

Found<Item> itemsOn(const Level& level, const Area& area);

/// The first item of this kind in order of id, or null.
const Item* firstItem(const Level& level, std::string_view kind);

/// The cell of `area` nearest to `wanted` that has neither an item nor a door.
std::optional<Cell> nearestFreeCell(const Level& level, const Area& area, Cell wanted);

/// A free cell of the nearest room that has one.
std::optional<Cell> nearestFreeCell(const Level& level, Cell wanted);

/// Whether regenerating keeps it: it is pinned, or both its rooms are.
bool isKept(const Level& level, const Hallway& hallway);

/// Whether the room that has the cell is pinned, or else a hallway that has it is kept.
bool isPinnedAt(const Level& level, Cell cell);

/// Corridor rooms do not count.
int roomCount(const Level& level);

} // namespace undercroft
