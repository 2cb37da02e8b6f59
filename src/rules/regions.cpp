#include "rules/regions.h"

#include "model/catalogue.h"
#include "model/floor.h"
#include "rules/walk.h"

namespace undercroft {
namespace {

constexpr Marks eventful = mark::gate | mark::goal;

} // namespace

Regions::Regions(const Board& board) : board_(board), nodeOfSpot_(board.size(), noNode) {
    std::vector<Spot> todo;
    for (Spot spot = 0; spot < board.size(); ++spot)
        if (board.isOpen(spot) && nodeOfSpot_[spot] == noNode)
            addNode(spot, todo);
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

void Regions::addNode(Spot first, std::vector<Spot>& todo) {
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
    for (todo.assign(1, first); !todo.empty();) {
        const Spot spot = todo.back();
        todo.pop_back();
        for (const Spot next : board_.round(spot)) {
            if (nodeOfSpot_[next] == noNode && board_.isOpen(next) && !board_.has(next, eventful)) {
                nodeOfSpot_[next] = index;
                todo.push_back(next);
            }
        }
    }
}

void Regions::link(NodeIndex index) {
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
