#include "geometry/outline.h"

#include <map>

namespace undercroft {

std::vector<std::vector<Cell>> outlinesOf(const Area& area) {
    // Each edge runs with the area on its right.
    std::multimap<Cell, Cell> edges;
    for (const Side& side : area.sides()) {
        const Box line = side.wall.beyond(opposite(side.out), 0);
        const Cell low = line.origin();
        const Cell high{line.right(), line.bottom()};
        edges.insert(ascends(clockwise(side.out)) ? std::pair(low, high) : std::pair(high, low));
    }
    std::vector<std::vector<Cell>> loops;
    while (!edges.empty()) {
        std::vector<Cell>& loop = loops.emplace_back(1, edges.begin()->first);
        for (auto edge = edges.begin(); edge != edges.end(); edge = edges.find(loop.back())) {
            loop.push_back(edge->second);
            edges.erase(edge);
        }
    }
    return loops;
}

} // namespace undercroft
