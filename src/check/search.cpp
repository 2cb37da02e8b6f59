// A step is for ever when it spends a small key, or passes a one-way door with no sure way back. Where only
// the first can happen, taking a key never hurts, and a state is just the set of small locks that are open.
// Otherwise a key can be left behind, so each key that is taken makes a state as well.
#include "check/search.h"

#include "check/sweep.h"
#include "model/catalogue.h"

#include <boost/dynamic_bitset.hpp>

#include <deque>

namespace undercroft {
namespace {

using Bits = boost::dynamic_bitset<>;

/// Gives a bit to each named key, each small key and each small lock.
class Inventory {
public:
    explicit Inventory(const Regions& regions) : keyBits_(regions.size(), -1), lockBits_(regions.size(), -1) {
        std::map<const Door*, int> smallLocks;
        const auto named = [&](const Word& key) {
            return named_.try_emplace(key, count_).second ? count_++ : named_[key];
        };
        for (NodeIndex i = 0; i < regions.size(); ++i) {
            const Node& node = regions[i];
            if (node.key)
                keyBits_[i] =
                    node.key->key == smallKey ? smallKeys_.emplace_back(count_++) : named(node.key->key);
            if (isSmallLock(node)) {
                if (smallLocks.try_emplace(node.gate, count_).second)
                    smallLocks_.push_back(count_++);
                lockBits_[i] = smallLocks[node.gate];
            } else if (node.is(DoorKind::Locked)) {
                lockBits_[i] = named(node.gate->key);
            }
        }
        const std::vector<Word>& brought = regions.board().level().header().arrivesWith;
        for (const Word& key : brought)
            if (key != smallKey)
                named(key);
        first_.resize(count_);
        for (const Word& key : brought) {
            if (key == smallKey)
                ++smallKeysBrought_;
            else
                first_.set(named_[key]);
        }
    }

    const Bits& first() const { return first_; }
    /// The bit that entering the node sets, and the bit that lets one in; -1 for none.
    int keyBit(NodeIndex node) const { return keyBits_[node]; }
    int lockBit(NodeIndex node) const { return lockBits_[node]; }

    bool holds(const Bits& bits, const Word& key) const {
        if (key != smallKey)
            return named_.contains(key) && bits[named_.at(key)];
        const auto countSet = [&](const std::vector<int>& among) {
            return std::ranges::count_if(among, [&](int bit) { return bits[bit]; });
        };
        return smallKeysBrought_ + countSet(smallKeys_) > countSet(smallLocks_);
    }

private:
    int count_ = 0;
    int smallKeysBrought_ = 0;
    std::map<Word, int> named_;
    std::vector<int> keyBits_;
    std::vector<int> lockBits_;
    std::vector<int> smallKeys_;
    std::vector<int> smallLocks_;
    Bits first_;
};

/// For each node, the locks that every way to it passes. Unset where there is no way.
std::vector<std::optional<Bits>> locksSurelyOpen(const Regions& regions, const Inventory& inventory) {
    std::vector<std::optional<Bits>> sure(regions.size());
    sure[regions.start()] = inventory.first();
    for (std::deque<NodeIndex> todo{regions.start()}; !todo.empty(); todo.pop_front()) {
        for (const NodeIndex next : regions[todo.front()].next) {
            Bits bits = *sure[todo.front()];
            if (inventory.lockBit(next) >= 0)
                bits.set(inventory.lockBit(next));
            if (sure[next] && sure[next]->is_subset_of(bits))
                continue;
            sure[next] = sure[next] ? bits & *sure[next] : bits;
            todo.push_back(next);
        }
    }
    return sure;
}

/// Whether a player who passes a one-way door can always walk back round to it.
bool oneWayDoorsAreHarmless(const Regions& regions) {
    std::vector<NodeIndex> doors;
    for (NodeIndex i = 0; i < regions.size(); ++i)
        if (regions[i].is(DoorKind::OneWay))
            doors.push_back(i);
    if (doors.empty())
        return true;
    const Inventory inventory(regions);
    const auto sure = locksSurelyOpen(regions, inventory);
    std::vector<NodeIndex> seenFrom(regions.size(), noNode);
    return std::ranges::all_of(doors, [&](NodeIndex door) {
        std::vector<NodeIndex> todo{door};
        for (std::size_t i = 0; sure[door] && i < todo.size() && seenFrom[door] != door; ++i) {
            for (const NodeIndex next : regions[todo[i]].next) {
                if (seenFrom[next] != door &&
                    (inventory.lockBit(next) < 0 || (*sure[door])[inventory.lockBit(next)])) {
                    seenFrom[next] = door;
                    todo.push_back(next);
                }
            }
        }
        return !sure[door] || seenFrom[door] == door;
    });
}

/// The states that were found, in breadth-first order, and what follows from them.
template <class State>
class StateGraph {
public:
    int size() const { return static_cast<int>(visits_.size()); }
    const State& operator[](int index) const { return *visits_[index].state; }
    void markWinning(int index) { visits_[index].wins = true; }

    /// `from` is -1 for the first state.
    void add(int from, State state) {
        const auto [entry, isNew] = indexes_.try_emplace(std::move(state), size());
        if (isNew)
            visits_.push_back({&entry->first});
        if (from >= 0)
            visits_[entry->second].before.push_back(from);
    }

    /// The states from the first to this one, by the shortest way.
    std::vector<int> chainTo(int index) const {
        std::vector<int> chain{index};
        while (chain.back() != 0)
            chain.push_back(visits_[chain.back()].before.front());
        std::ranges::reverse(chain);
        return chain;
    }

    /// Only the first `explored` states were looked into; any later one may lead anywhere.
    template <class PlanFor>
    Findings conclude(int explored, PlanFor planFor) const {
        Findings findings;
        std::vector<bool> hopeful(visits_.size());
        std::vector<int> todo;
        for (int i = 0; i < size(); ++i) {
            if (visits_[i].wins && !findings.win)
                findings.win = planFor(i, true);
            hopeful[i] = visits_[i].wins || i >= explored;
            if (hopeful[i])
                todo.push_back(i);
        }
        for (std::size_t i = 0; i < todo.size(); ++i)
            for (const int earlier : visits_[todo[i]].before)
                if (!hopeful[earlier]) {
                    hopeful[earlier] = true;
                    todo.push_back(earlier);
                }
        const auto stuck = std::ranges::find(hopeful, false);
        if (findings.win && stuck != hopeful.end()) {
            findings.verdict = Verdict::CanGetStuck;
            findings.stuck = planFor(static_cast<int>(stuck - hopeful.begin()), false);
        } else if (explored < size()) {
            findings.verdict = Verdict::Undecided;
        } else if (findings.win) {
            findings.verdict = Verdict::Sound;
        }
        return findings;
    }

private:
    struct Visit {
        const State* state = nullptr;
        bool wins = false;
        std::vector<int> before;
    };
    std::map<State, int> indexes_;
    std::vector<Visit> visits_;
};

/// What a state costs besides its walk, in the same steps.
constexpr int stateCost = 100;

Findings searchTakingEveryKey(const Regions& regions, std::int64_t budget, Cancel cancel) {
    using Opened = std::set<DoorId>;
    StateGraph<Opened> graph;
    const auto sweepTo = [&](int state) {
        Sweep sweep(regions);
        const std::vector<int> chain = graph.chainTo(state);
        for (std::size_t i = 1; i < chain.size(); ++i)
            sweep.open(
                &regions.board().level()[*std::ranges::mismatch(graph[chain[i]], graph[chain[i - 1]]).in1]);
        return sweep;
    };
    graph.add(-1, {});
    int explored = 0;
    for (; explored < graph.size() && (explored == 0 || budget > 0); ++explored) {
        cancel.check();
        const Sweep sweep = sweepTo(explored);
        budget -= regions.size() + stateCost;
        if (sweep.win()) { // Opening more cannot take a win away.
            graph.markWinning(explored);
            continue;
        }
        for (const Door* lock :
             sweep.smallKeysInHand() > 0 ? sweep.smallLocksMet() : std::vector<const Door*>()) {
            Opened opened = graph[explored];
            opened.insert(lock->id);
            graph.add(explored, std::move(opened));
            budget -= stateCost;
        }
    }
    return graph.conclude(explored, [&](int state, bool wins) {
        const Sweep sweep = sweepTo(state);
        std::vector<NodeIndex> goals;
        if (wins)
            goals.push_back(*sweep.win());
        else
            std::ranges::copy_if(sweep.nodes(), std::back_inserter(goals),
                                 [&](NodeIndex node) { return isSmallLock(regions[node]); });
        return Plan{sweep.stopsFor(std::move(goals))};
    });
}

class KeyByKeySearch {
public:
    explicit KeyByKeySearch(const Regions& regions)
        : regions_(regions), inventory_(regions), seenIn_(regions.size(), -1) {}

    Findings run(std::int64_t budget, Cancel cancel) {
        graph_.add(-1, {regions_.start(), inventory_.first()});
        int explored = 0;
        for (; explored < graph_.size() && budget > 0; ++explored) {
            cancel.check();
            budget -= explore(explored);
        }
        return graph_.conclude(explored, [&](int state, bool wins) {
            Plan plan{.exact = true};
            for (const int each : graph_.chainTo(state))
                plan.stops.push_back(graph_[each].first);
            if (wins)
                plan.stops.push_back(exits_.at(state));
            return plan;
        });
    }

private:
    /// Walks as far as nothing happens, and adds a state for each step that makes something happen.
    std::int64_t explore(int state) {
        const Bits& bits = graph_[state].second;
        const bool hasSmallKey = inventory_.holds(bits, Word(smallKey));
        std::int64_t cost = 0;
        std::vector<NodeIndex> todo{graph_[state].first};
        for (seenIn_[todo.front()] = state; !todo.empty(); ++cost) {
            const NodeIndex here = todo.back();
            todo.pop_back();
            if (const Item* exit = regions_[here].exit;
                exit && (exit->key.empty() || inventory_.holds(bits, exit->key))) {
                graph_.markWinning(state);
                exits_.emplace(state, here);
                continue;
            }
            for (const NodeIndex next : regions_[here].next) {
                const auto lacks = [&](int bit) { return bit >= 0 && !bits[bit]; };
                const bool locked = lacks(inventory_.lockBit(next));
                if (seenIn_[next] == state || (locked && !(hasSmallKey && isSmallLock(regions_[next]))))
                    continue;
                seenIn_[next] = state;
                if (!locked && !lacks(inventory_.keyBit(next)) && !regions_[next].is(DoorKind::OneWay)) {
                    todo.push_back(next);
                    continue;
                }
                Bits after = bits;
                for (const int bit : {inventory_.lockBit(next), inventory_.keyBit(next)})
                    if (bit >= 0)
                        after.set(bit);
                graph_.add(state, {next, std::move(after)});
                cost += stateCost;
            }
        }
        return cost;
    }

    const Regions& regions_;
    Inventory inventory_;
    StateGraph<std::pair<NodeIndex, Bits>> graph_;
    std::map<int, NodeIndex> exits_;
    std::vector<int> seenIn_;
};

} // namespace

Findings search(const Regions& regions, std::int64_t budget, Cancel cancel) {
    if (regions.start() == noNode)
        return {};
    // An exit that wants a small key can be passed without one and not with one, so there too the order
    // matters.
    const auto wantsSmallKey = [&](NodeIndex node) {
        return regions[node].exit && regions[node].exit->key == smallKey;
    };
    const bool keysNeverHurt = std::ranges::none_of(std::views::iota(0, regions.size()), wantsSmallKey) &&
                               oneWayDoorsAreHarmless(regions);
    return keysNeverHurt ? searchTakingEveryKey(regions, budget, cancel)
                         : KeyByKeySearch(regions).run(budget, cancel);
}

} // namespace undercroft
