// The floor reduced to where something can happen: gates, keys and exits, and the open regions between them.
#pragma once

#include "rules/frontier.h"

#include <map>

namespace undercroft {

using NodeIndex = int;
inline constexpr NodeIndex noNode = -1;

/// Either one cell that holds a gate, a key or an exit, or all the plain floor that hangs together between
/// those.
struct Node {
    Spot spot = 0; ///< Its cell, or one of them.
    const Door* gate = nullptr;
    const Item* key = nullptr;
    const Item* exit = nullptr;
    std::vector<NodeIndex> next; ///< Where one step leads, locks aside.

    bool is(DoorKind kind) const { return gate && gate->kind == kind; }
};

/// The board must outlive it.
class Regions {
public:
    explicit Regions(const Board& board);

    const Board& board() const { return board_; }
    int size() const { return static_cast<int>(nodes_.size()); }
    const Node& operator[](NodeIndex index) const { return nodes_[index]; }
    /// `noNode` for rock and for what is solid.
    NodeIndex nodeOf(Spot spot) const { return nodeOfSpot_[spot]; }
    NodeIndex nodeAt(Cell cell) const { return nodeOf(board_.spotAt(cell)); }
    /// Where the player begins.
    NodeIndex start() const { return start_; }

private:
    void addNode(Spot first, Frontier& frontier);
    void link(NodeIndex index);

    const Board& board_;
    std::vector<Node> nodes_;
    std::vector<NodeIndex> nodeOfSpot_;
    NodeIndex start_ = noNode;
};

} // namespace undercroft
