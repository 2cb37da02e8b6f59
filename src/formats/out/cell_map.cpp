#include "formats/out/cell_map.h"

#include "formats/file_error.h"
#include "model/floor.h"

#include <QCoreApplication>

namespace undercroft {

Box exportFrame(const Level& level, int margin, QStringList& notices) {
    const Box bounds = floorBounds(level);
    const std::optional<Box>& fixed = level.header().exporting.frame;
    if (fixed && !bounds.empty() && !fixed->contains(bounds))
        notices << QCoreApplication::translate("Export",
                                               "Part of the level lies outside the frame, and was cut off.");
    return fixed.value_or(bounds.grown(margin));
}

Grid<char> cellMap(const Level& level, const Box& frame, std::int64_t most) {
    if (frame.cellCount() > most)
        throw FileError(
            QCoreApplication::translate("Export", "the level spans %1 by %2 cells, and this format can hold "
                                                  "at most %L3. Export a smaller frame")
                .arg(frame.width())
                .arg(frame.height())
                .arg(most));
    Grid<char> map(frame, tile::rock);
    const std::vector<Box> floor = floorBoxes(level, frame.grown(1));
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

int floorMask(const Grid<char>& map, Cell cell) {
    int mask = 0;
    for (int bit = 0; bit < std::ssize(maskNeighbours); ++bit)
        if (const char there = map[cell + maskNeighbours[bit]]; there == tile::floor || there == tile::door)
            mask |= 1 << bit;
    return mask;
}

} // namespace undercroft
