#include "formats/in/importers.h"

#include "formats/size_limits.h"
#include "generate/ends.h"
#include "layout/loops.h"
#include "model/catalogue.h"
#include "model/floor.h"

namespace undercroft {

void finishImport(Opened& opened, Random& ids) {
    Level& level = opened.level;
    if (level.rooms().empty())
        throw FileError(QCoreApplication::translate("Import", "it has no floor"));
    refuseOversized(level);
    const RoomGraph graph(level);
    if (!firstItem(level, kinds::start) && !firstItem(level, kinds::exit)) {
        // Any room would do, but not a scrap that leads nowhere.
        const Islands islands = findIslands(level, graph.rooms(), IslandsBy::Hallways);
        const RoomTree tree =
            graph.treeFrom(static_cast<int>(std::ranges::find(islands.ofRoom, 0) - islands.ofRoom.begin()));
        const auto room = std::find_if(tree.order.rbegin(), tree.order.rend() - 1, [&](int index) {
            return graph.rooms()[index].kind == RoomKind::Room;
        });
        const Area& area = graph.rooms()[*room].area;
        if (const std::optional<Cell> cell = nearestFreeCell(level, area, area.centre())) {
            level.put(Item{.id = level.freshId<Item>(ids), .kind = Word(kinds::start), .at = *cell});
            opened.notices << QCoreApplication::translate("Import", "It had no start, so one was added.");
        }
    }
    if (placeEnd(level, graph, kinds::start, ids))
        opened.notices << QCoreApplication::translate("Import", "It had no start, so one was added.");
    if (placeEnd(level, graph, kinds::exit, ids))
        opened.notices << QCoreApplication::translate("Import", "It had no way down, so one was added.");
    markLoops(level);
    level.editHeader().recipe.rooms =
        std::clamp(roomCount(level), recipeNumbers[0].least, recipeNumbers[0].most);
    opened.imported = true;
}

} // namespace undercroft
