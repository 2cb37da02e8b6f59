#include "rules/regions.h"

#include "model/catalogue.h"
#include "model/floor.h"
#include "rules/walk.h"

namespace undercroft {
namespace {

constexpr Marks eventful = mark::gate | mark::goal;
/// Open floor that has no node yet has a number below `noNode`. This one is for plain floor.
constexpr NodeIndex plainFloor = noNode - 1;

} // namespace

Regions::Regions(const Board& board) : board_(board), nodeOfSpot_(board.size()) {
    for (Spot spot = 0; spot < board.size(); ++spot)
        nodeOfSpot_[spot] =
            noNode - static_cast<int>(board.isOpen(spot)) * (board.has(spot, eventful) ? 2 : 1);
    Frontier frontier;
    for (Spot spot = 0; spot < board.size(); ++spot)
        if (nodeOfSpot_[spot] < noNode)
            addNode(spot, frontier);
    for (NodeIndex index = 0; index < size(); ++index)
        if (board.has(nodes_[index].spot, eventful))
            link(index);
    for (Node& node : nodes_) {
        std::ranges::sort(node.next);
        node.next.erase(std::ranges::unique(node.next).begin(), node.next.end());
    }
    if (const std::optional<Walk> walk = beginWalk(board))
        start_ = nodeOf(walk->spot);
}

void Regions::addNode(Spot first, Frontier& frontier) {
    const NodeIndex index = size();
    Node& node = nodes_.emplace_back(Node{first});
    nodeOfSpot_[first] = index;
    if (board_.has(first, eventful)) {
        const Cell cell = board_.cellOf(first);
        node.gate = board_.has(first, mark::gate) ? doorAt(board_.level(), cell) : nullptr;
        for (const Item* item : board_.level().items().in(Box(cell))) {
            node.key = item->kind == kinds::key ? item : node.key;
            node.exit = item->kind == kinds::exit ? item : node.exit;
        }
        return;
    }
    for (frontier.restartAt(first); !frontier.empty();) {
        for (const Spot next : board_.round(frontier.take())) {
            const bool isNew = nodeOfSpot_[next] == plainFloor;
            nodeOfSpot_[next] += static_cast<int>(isNew) * (index - plainFloor);
            frontier.offer(next, isNew);
        }
    }
}

void Regions::link(NodeIndex index) {
    nodes_[index].next.reserve(2 * directions.size());
    for (const Direction direction : directions) {
        const NodeIndex other = nodeOf(board_.next(nodes_[index].spot, direction));
        if (other == noNode)
            continue;
        const auto allows = [&](Direction way) {
            return !opposes(nodes_[index].gate, way) && !opposes(nodes_[other].gate, way);
        };
        if (allows(direction))
            nodes_[index].next.push_back(other);
        if (allows(opposite(direction)))
            nodes_[other].next.push_back(index);
    }
}

} // namespace undercroft
