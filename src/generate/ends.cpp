#include "generate/ends.h"

#include "layout/room_graph.h"
#include "model/catalogue.h"
#include "model/floor.h"

namespace undercroft {
namespace {

/// The room that holds the item, or else the first.
int roomOfItem(const Level& level, const RoomList& rooms, std::string_view kind) {
    const Item* item = firstItem(level, kind);
    const Room* room = item ? level.rooms().at(item->at) : nullptr;
    return room ? rooms.indexOf(room->id) : 0;
}

} // namespace

void placeEnds(Level& level, Random& ids) {
    if (level.rooms().empty())
        return;
    const RoomGraph graph(level);
    const RoomList& rooms = graph.rooms();
    for (const auto& [kind, other] :
         {std::pair(kinds::start, kinds::exit), std::pair(kinds::exit, kinds::start)}) {
        if (firstItem(level, kind))
            continue;
        const std::vector<int> order = graph.byDistanceFrom(roomOfItem(level, rooms, other));
        const auto merit = [&](int room) {
            return std::pair(!rooms[room].pinned, rooms[room].kind == RoomKind::Room);
        };
        const Area& area = rooms[*std::ranges::max_element(order.rbegin(), order.rend(), {}, merit)].area;
        if (const auto cell = nearestFreeCell(level, area, area.centre()))
            level.put(Item{.id = level.freshId<Item>(ids), .kind = Word(kind), .at = *cell});
    }
}

void numberRooms(Level& level, Renumbering which) {
    if (level.rooms().empty())
        return;
    const RoomGraph graph(level);
    const RoomList& rooms = graph.rooms();
    const auto stays = [&](const Room& room) {
        return room.kind != RoomKind::Room || (room.pinned && which == Renumbering::Unpinned);
    };
    std::vector<int> order = graph.byDistanceFrom(roomOfItem(level, rooms, kinds::start));
    std::vector<bool> reached(rooms.size());
    for (const int room : order)
        reached[room] = true;
    std::set<int> taken;
    for (int room = 0; room < rooms.size(); ++room) {
        if (const std::optional<int> kept = rooms[room].number; kept && stays(rooms[room]))
            taken.insert(*kept);
        if (!reached[room])
            order.push_back(room);
    }
    int number = 0;
    for (const int index : order) {
        if (stays(rooms[index]))
            continue;
        while (taken.contains(++number)) {
        }
        level.change(rooms[index].id, [&](Room& room) { room.number = number; });
    }
}

} // namespace undercroft
