// Walks the regions taking every key in reach, which is all it takes where no step is for ever.
#pragma once

#include "rules/regions.h"

#include <functional>

namespace undercroft {

/// Linear in the number of nodes. Small locks stay shut until they are opened by name.
class Sweep {
public:
    /// Never enters a node that `barred` picks.
    explicit Sweep(const Regions& regions, std::function<bool(const Node&)> barred = {});

    /// Spends a small key on one of `smallLocksMet()`, and sweeps on.
    void open(const Door* smallLock);
    /// Goes on as if one small key opened every small lock.
    void openAllSmallLocks();

    bool reached(NodeIndex node) const { return node != noNode && cameFrom_[node] != noNode; }
    NodeIndex cameFrom(NodeIndex node) const { return cameFrom_[node]; }
    /// Where the key that opened this lock was taken. `noNode` if it is no lock, or the player arrived with
    /// the key.
    NodeIndex keyFor(const Node& node) const;
    /// In the order that they were reached.
    const std::vector<NodeIndex>& nodes() const { return order_; }
    /// An exit that was reached and whose key is held.
    std::optional<NodeIndex> win() const;
    int smallKeysInHand() const { return static_cast<int>(smallKeys_.size() - spent_); }
    std::vector<const Door*> smallLocksMet() const;
    bool holds(const Word& key) const;

    /// The keys and small locks that it takes to get to these nodes, and the nodes themselves, in order.
    std::vector<NodeIndex> stopsFor(std::vector<NodeIndex> goals) const;

private:
    struct Knock {
        NodeIndex from;
        NodeIndex lock;
    };

    void enter(NodeIndex from, NodeIndex node);
    void run();

    const Regions& regions_;
    std::function<bool(const Node&)> barred_;
    std::vector<NodeIndex> cameFrom_;
    std::vector<NodeIndex> order_;
    std::size_t done_ = 0;
    std::map<Word, NodeIndex>
        named_; ///< Where each key was first taken; `noNode` if the player arrived with it.
    std::vector<NodeIndex> smallKeys_;
    std::size_t spent_ = 0;
    std::map<const Door*, NodeIndex> paidWith_;
    std::map<Word, std::vector<Knock>> waiting_;
    std::vector<NodeIndex> exits_;
};

bool isSmallLock(const Node& node);

} // namespace undercroft
