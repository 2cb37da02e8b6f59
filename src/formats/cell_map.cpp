#include "formats/cell_map.h"

#include "formats/file_error.h"
#include "model/floor.h"

#include <QCoreApplication>

namespace undercroft {

Grid<char> cellMap(const Level& level) {
    const Box bounds = floorBounds(level);
    const Box frame = bounds.empty() ? Box() : bounds.grown(1);
    if (frame.cellCount() > limits::gridCells)
        throw FileError(QCoreApplication::translate(
                            "CellMap", "the level spans %1 by %2 cells, and a grid can hold at most %3")
                            .arg(frame.width())
                            .arg(frame.height())
                            .arg(limits::gridCells));
    Grid<char> map(frame, tile::rock);
    const std::vector<Box> floor = floorBoxes(level, frame);
    for (const Box& box : floor)
        map.fill(box.grown(1), tile::wall);
    for (const Box& box : floor)
        map.fill(box, tile::floor);
    for (const Door* door : standingDoors(level, frame))
        door->box.forEachCell([&](Cell cell) {
            if (map[cell] == tile::floor)
                map.fill(Box(cell), tile::door);
        });
    return map;
}

} // namespace undercroft
