#include "formats/size_limits.h"

#include "formats/file_error.h"
#include "model/floor.h"
#include "rules/board.h"

#include <QCoreApplication>

namespace undercroft {

void refuseOversized(const Level& level) {
    if (level.rooms().size() > limits::rooms)
        throw FileError(
            QCoreApplication::translate("Files", "it has more than %L1 rooms").arg(limits::rooms));
    std::int64_t doorCells = 0;
    for (const Door& door : level.doors().all())
        doorCells += door.box.cellCount();
    const std::vector<Box> floor = floorBoxes(level, limits::world());
    if (std::max(doorCells, cellCountOf(floor)) > limits::floorCells)
        throw FileError(QCoreApplication::translate("Files", "it has more than %L1 cells of floor")
                            .arg(limits::floorCells));
    if (!Board::fitsIn(limits::gridCells, floor))
        throw FileError(QCoreApplication::translate("Files", "its floor is spread over more than %L1 cells")
                            .arg(limits::gridCells));
}

void refuseOversizedFile(std::int64_t bytes) {
    if (bytes > limits::fileBytes)
        throw FileError(QCoreApplication::translate("Files", "it is larger than %1 MB")
                            .arg(limits::fileBytes / 1024 / 1024));
}

} // namespace undercroft
