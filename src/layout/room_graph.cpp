#include "layout/room_graph.h"

#include "model/catalogue.h"
#include "model/floor.h"

#include <queue>

namespace undercroft {

RoomGraph::RoomGraph(const Level& level, Contacts contacts)
    : level_(level), rooms_(level), ways_(level.rooms().size()) {
    for (const Hallway& hallway : level_.hallways().all())
        if (!hallway.broken())
            addWay(hallway.from, hallway.to, &hallway);
    if (contacts == Contacts::Unknown)
        addContacts();
}

void RoomGraph::addWay(const RoomId& from, const RoomId& to, const Hallway* hallway) {
    const int a = rooms_.indexOf(from);
    const int b = rooms_.indexOf(to);
    const int length = stepsBetween(rooms_[a].bounds().centre(), rooms_[b].bounds().centre());
    ways_[a].push_back({b, length, wayTotal_, hallway});
    ways_[b].push_back({a, length, wayTotal_++, hallway});
}

/// Each end of a hallway is tied to what it touches, which puts that hallway on a loop.
void RoomGraph::addContacts() {
    for (const Room& room : level_.rooms().all())
        level_.rooms().forEachIn(room.bounds().grown(1), [&](const Room& other) {
            if (room.id < other.id && room.area.touches(other.area))
                addWay(room.id, other.id, nullptr);
        });
    for (const Hallway& hallway : level_.hallways().all()) {
        const auto tie = [&](const RoomId& room) {
            addWay(hallway.from, room, nullptr);
            addWay(hallway.to, room, nullptr);
        };
        level_.rooms().forEachIn(hallway.bounds().grown(1), [&](const Room& room) {
            if (room.id != hallway.from && room.id != hallway.to && room.area.touches(hallway.area))
                tie(room.id);
        });
        level_.hallways().forEachIn(hallway.bounds().grown(1), [&](const Hallway& other) {
            if (other.id != hallway.id && other.area.touches(hallway.area))
                tie(other.from);
        });
    }
}

int RoomGraph::roomOf(const Level& level, std::string_view kind) const {
    const Item* item = firstItem(level, kind);
    if (!item)
        return 0;
    if (const Room* room = level_.rooms().at(item->at))
        return rooms_.indexOf(room->id);
    const Hallway* hallway = level_.hallways().at(item->at);
    return hallway ? rooms_.indexOf(hallway->from) : 0;
}

RoomTree RoomGraph::treeFrom(int root) const {
    const std::size_t size = ways_.size();
    RoomTree tree{{},
                  std::vector(size, -1),
                  std::vector<std::int64_t>(size, -1),
                  std::vector(size, 0),
                  std::vector<const Hallway*>(size),
                  std::vector<bool>(size)};
    std::vector<const Way*> wayIn(size);
    using Lead = std::pair<std::int64_t, int>;
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
    tree.distance[root] = 0;
    for (leads.emplace(0, root); !leads.empty();) {
        const auto [distance, room] = leads.top();
        leads.pop();
        if (distance != tree.distance[room])
            continue;
        tree.order.push_back(room);
        for (const Way& way : ways_[room]) {
            if (tree.distance[way.to] >= 0 && tree.distance[way.to] <= distance + way.length)
                continue;
            tree.distance[way.to] = distance + way.length;
            tree.parent[way.to] = room;
            tree.hops[way.to] = tree.hops[room] + 1;
            wayIn[way.to] = &way;
            leads.emplace(distance + way.length, way.to);
        }
    }

    // Each way has a random signature. Those with both ends in a subtree cancel, so only a bridge is left
    // alone.
    const auto signature = [](const Way& way) { return Random(static_cast<std::uint64_t>(way.number))(); };
    std::vector<std::uint64_t> leaving(size);
    for (const int room : tree.order | std::views::drop(1) | std::views::reverse) {
        for (const Way& way : ways_[room])
            leaving[room] ^= signature(way);
        leaving[tree.parent[room]] ^= leaving[room];
        if (leaving[room] == signature(*wayIn[room]))
            tree.bridge[room] = wayIn[room]->hallway;
    }
    const auto hides = [](const Door* door) {
        return door->kind == DoorKind::Secret || (door->kind == DoorKind::Locked && door->key == smallKey);
    };
    for (const int room : tree.order | std::views::drop(1))
        tree.hidden[room] =
            tree.hidden[tree.parent[room]] ||
            (tree.bridge[room] && std::ranges::any_of(level_.doorsOf(tree.bridge[room]->id), hides));
    return tree;
}

} // namespace undercroft
