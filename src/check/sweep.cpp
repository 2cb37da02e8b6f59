#include "check/sweep.h"

#include "model/catalogue.h"

namespace undercroft {

bool isSmallLock(const Node& node) {
    return node.is(DoorKind::Locked) && node.gate->key == smallKey;
}

Sweep::Sweep(const Regions& regions, std::function<bool(const Node&)> barred)
    : regions_(regions), barred_(std::move(barred)), cameFrom_(regions.size(), noNode) {
    for (const Word& key : regions.board().level().header().arrivesWith) {
        if (key == smallKey)
            smallKeys_.push_back(noNode);
        else
            named_.emplace(key, noNode);
    }
    if (regions.start() == noNode)
        return;
    cameFrom_[regions.start()] = regions.start();
    order_.push_back(regions.start());
    run();
}

void Sweep::enter(NodeIndex from, NodeIndex node) {
    const Node& there = regions_[node];
    if (reached(node) || (barred_ && barred_(there)))
        return;
    if (there.is(DoorKind::Locked) &&
        !(isSmallLock(there) ? paidWith_.contains(there.gate) : named_.contains(there.gate->key))) {
        waiting_[there.gate->key].push_back({from, node});
        return;
    }
    cameFrom_[node] = from;
    order_.push_back(node);
}

void Sweep::run() {
    for (; done_ < order_.size(); ++done_) {
        const NodeIndex index = order_[done_];
        const Node& node = regions_[index];
        if (node.exit)
            exits_.push_back(index);
        if (node.key && node.key->key == smallKey)
            smallKeys_.push_back(index);
        else if (node.key && named_.emplace(node.key->key, index).second)
            for (const Knock knock : std::exchange(waiting_[node.key->key], {}))
                enter(knock.from, knock.lock);
        for (const NodeIndex next : node.next)
            enter(index, next);
    }
}

void Sweep::open(const Door* smallLock) {
    paidWith_.emplace(smallLock, smallKeys_[spent_++]);
    for (const Knock knock : std::exchange(waiting_[Word(smallKey)], {}))
        enter(knock.from, knock.lock);
    run();
}

void Sweep::openAllSmallLocks() {
    for (auto& knocks = waiting_[Word(smallKey)]; !smallKeys_.empty() && !knocks.empty(); run()) {
        for (const Knock knock : std::exchange(knocks, {})) {
            paidWith_.emplace(regions_[knock.lock].gate, smallKeys_.front());
            enter(knock.from, knock.lock);
        }
    }
}

bool Sweep::holds(const Word& key) const {
    return key == smallKey ? smallKeysInHand() > 0 : named_.contains(key);
}

std::optional<NodeIndex> Sweep::win() const {
    for (const NodeIndex index : exits_)
        if (const Word& key = regions_[index].exit->key; key.empty() || holds(key))
            return index;
    return std::nullopt;
}

std::vector<const Door*> Sweep::smallLocksMet() const {
    std::vector<const Door*> locks;
    if (const auto knocks = waiting_.find(Word(smallKey)); knocks != waiting_.end())
        for (const Knock knock : knocks->second)
            if (std::ranges::find(locks, regions_[knock.lock].gate) == locks.end())
                locks.push_back(regions_[knock.lock].gate);
    return locks;
}

NodeIndex Sweep::keyFor(const Node& node) const {
    if (!node.is(DoorKind::Locked))
        return noNode;
    return isSmallLock(node) ? paidWith_.at(node.gate) : named_.at(node.gate->key);
}

std::vector<NodeIndex> Sweep::stopsFor(std::vector<NodeIndex> goals) const {
    std::set<NodeIndex> stops(goals.begin(), goals.end());
    const std::optional<NodeIndex> exit = win();
    const bool wins = exit && stops.erase(*exit) > 0;
    const auto need = [&](NodeIndex key) {
        if (key != noNode && stops.insert(key).second)
            goals.push_back(key);
    };
    if (const Word key = wins ? regions_[*exit].exit->key : Word(); !key.empty())
        need(named_.at(key));
    std::vector<bool> traced(cameFrom_.size());
    while (!goals.empty()) {
        NodeIndex node = goals.back();
        goals.pop_back();
        for (; !traced[node] && node != regions_.start(); node = cameFrom_[node]) {
            traced[node] = true;
            need(keyFor(regions_[node]));
            if (isSmallLock(regions_[node]))
                stops.insert(node);
        }
    }
    std::vector<NodeIndex> ordered;
    std::ranges::copy_if(order_, std::back_inserter(ordered),
                         [&](NodeIndex node) { return stops.contains(node); });
    if (wins)
        ordered.push_back(*exit);
    return ordered;
}

} // namespace undercroft
