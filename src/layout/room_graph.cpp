#include "layout/room_graph.h"

#include <queue>

namespace undercroft {

RoomGraph::RoomGraph(const Level& level) : rooms_(level), ways_(level.rooms().size()) {
    for (const Hallway& hallway : level.hallways().all()) {
        if (hallway.broken())
            continue;
        const int from = rooms_.indexOf(hallway.from);
        const int to = rooms_.indexOf(hallway.to);
        const int length = stepsBetween(rooms_[from].bounds().centre(), rooms_[to].bounds().centre());
        ways_[from].push_back({to, length, &hallway});
        ways_[to].push_back({from, length, &hallway});
    }
}

std::vector<int> RoomGraph::byDistanceFrom(int first) const {
    using Lead = std::pair<std::int64_t, int>;
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
    std::vector<bool> reached(ways_.size());
    std::vector<int> order;
    for (leads.emplace(0, first); !leads.empty();) {
        const auto [distance, room] = leads.top();
        leads.pop();
        if (reached[room])
            continue;
        reached[room] = true;
        order.push_back(room);
        for (const Way& way : ways_[room])
            if (!reached[way.to])
                leads.emplace(distance + way.length, way.to);
    }
    return order;
}

} // namespace undercroft
