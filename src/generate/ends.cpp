#include "generate/ends.h"

#include "model/catalogue.h"
#include "model/floor.h"

namespace undercroft {

std::optional<ItemId> placeEnd(Level& level, const RoomGraph& graph, std::string_view kind, Random& ids) {
    const RoomList& rooms = graph.rooms();
    if (rooms.size() == 0 || firstItem(level, kind))
        return std::nullopt;
    const RoomTree tree =
        graph.treeFrom(graph.roomOf(level, kind == kinds::start ? kinds::exit : kinds::start));
    const auto merit = [&](int room) {
        return std::tuple(!rooms[room].pinned, !tree.hidden[room], rooms[room].kind == RoomKind::Room);
    };
    const Area& area =
        rooms[*std::ranges::max_element(tree.order.rbegin(), tree.order.rend(), {}, merit)].area;
    const std::optional<Cell> cell = nearestFreeCell(level, area, area.centre());
    if (!cell)
        return std::nullopt;
    ItemId id = level.freshId<Item>(ids);
    level.put(Item{.id = id, .kind = Word(kind), .at = *cell});
    return id;
}

void numberRooms(Level& level, const RoomList& rooms, const RoomTree& tree, Renumbering which) {
    const auto stays = [&](const Room& room) {
        return room.kind != RoomKind::Room || (room.pinned && room.number && which == Renumbering::Unpinned);
    };
    std::vector<int> order = tree.order;
    std::set<int> taken;
    for (int room = 0; room < rooms.size(); ++room) {
        if (rooms[room].number && stays(rooms[room]))
            taken.insert(*rooms[room].number);
        if (tree.distance[room] < 0)
            order.push_back(room);
    }
    int number = 0;
    for (const int index : order) {
        if (stays(rooms[index]) || (level[rooms[index].id].pinned && which == Renumbering::Unpinned))
            continue;
        while (taken.contains(++number)) {
        }
        level.amend(rooms[index].id, [&](Room& room) { room.number = number; });
    }
}

void renumber(Level& level) {
    if (level.rooms().empty())
        return;
    const RoomGraph graph(level);
    numberRooms(level, graph.rooms(), graph.treeFrom(graph.roomOf(level, kinds::start)), Renumbering::All);
}

} // namespace undercroft
