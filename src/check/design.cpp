#include "base/disjoint_sets.h"
#include "check/sweep.h"
#include "check/validators.h"
#include "model/catalogue.h"
#include "model/floor.h"

namespace undercroft {
namespace {

using Code = Problem::Code;

Sweep hopefulSweep(const Regions& regions, std::function<bool(const Node&)> barred = {}) {
    Sweep sweep(regions, std::move(barred));
    sweep.openAllSmallLocks();
    return sweep;
}

/// One problem for each group of rooms that hang together, and one for each item that is shut off by itself.
void findUnreachable(Problems& problems, const Regions& regions, const Sweep& sweep) {
    if (std::ssize(sweep.nodes()) == regions.size())
        return;
    const Level& level = regions.board().level();
    DisjointSets groups(regions.size());
    for (NodeIndex node = 0; node < regions.size(); ++node)
        for (const NodeIndex next : regions[node].next)
            if (!sweep.reached(node) && !sweep.reached(next))
                groups.unite(node, next);

    std::map<int, Problem> lost;
    for (const Room& room : level.rooms().all()) {
        NodeIndex best = noNode;
        for (const Box& box : room.area.boxes())
            regions.board().forEachSpot(box, [&](Cell /*cell*/, Spot spot) {
                if (!sweep.reached(best) && regions.nodeOf(spot) != noNode)
                    best = regions.nodeOf(spot);
            });
        if (best != noNode && !sweep.reached(best))
            lost.try_emplace(groups.find(best), Problem{Code::UnreachableRoom, room.area.centre()})
                .first->second.ids.emplace_back(room.id);
    }
    const std::vector<int> steps = regions.board().distancesFrom(regions[regions.start()].spot);
    for (auto& [group, problem] : lost) {
        problem.cause = steps[regions[group].spot] < 0 ? Problem::Cause::NoWayThere : Problem::Cause::None;
        problems.push_back(problem);
    }
    for (const Item& item : level.items().all())
        if (const NodeIndex node = regions.nodeAt(item.at);
            node != noNode && !sweep.reached(node) && !lost.contains(groups.find(node)))
            problems.push_back({Code::UnreachableItem, item.at, {item.id}});
}

void findIdleLocksAndKeys(Problems& problems, const Regions& regions, const Sweep& sweep, Cancel cancel) {
    const Level& level = regions.board().level();
    std::map<Word, std::vector<NodeIndex>> locks;
    for (NodeIndex index = 0; index < regions.size(); ++index) {
        if (regions[index].is(DoorKind::Locked))
            locks[regions[index].gate->key].push_back(index);
        if (regions[index].exit)
            locks[regions[index].exit->key];
    }
    for (const Hallway* hallway : level.brokenHallways())
        for (const Door* door : level.doorsOf(hallway->id))
            locks[door->key];
    for (NodeIndex index = 0; index < regions.size(); ++index)
        if (const Item* key = regions[index].key; key && (key->key.empty() || !locks.contains(key->key)))
            problems.push_back({Code::KeyWithoutLock, key->at, {key->id}});

    for (const auto& [name, cells] : locks) {
        if (cells.empty())
            continue;
        cancel.check();
        const Sweep without = hopefulSweep(regions, [&, &key = name](const Node& node) {
            return node.is(DoorKind::Locked) && node.gate->key == key;
        });
        std::map<DoorId, bool> guards;
        for (const NodeIndex cell : cells)
            for (const NodeIndex side : regions[cell].next)
                guards[regions[cell].gate->id] |= regions[side].gate != regions[cell].gate &&
                                                  (!without.reached(side) || !sweep.reached(side));
        for (const auto& [door, guarding] : guards)
            if (!guarding)
                problems.push_back({Code::LockGuardsNothing, level[door].box.origin(), {door}});
    }
}

void findSecretOnOnlyWay(Problems& problems, const Regions& regions, const Sweep& sweep) {
    const auto isSecret = [](const Node& node) { return node.is(DoorKind::Secret); };
    if (!sweep.win() || hopefulSweep(regions, isSecret).win())
        return;
    // Open the secret doors in the order that they are met. The one that first makes a win possible is
    // needed.
    std::vector<const Door*> secrets;
    std::map<const Door*, std::size_t> ranks;
    for (const NodeIndex node : sweep.nodes())
        if (isSecret(regions[node]) && ranks.try_emplace(regions[node].gate, secrets.size()).second)
            secrets.push_back(regions[node].gate);
    const Door* needed = *std::ranges::partition_point(secrets, [&](const Door* last) {
        return !hopefulSweep(regions, [&](const Node& node) {
                    return isSecret(node) &&
                           (!ranks.contains(node.gate) || ranks.at(node.gate) > ranks.at(last));
                }).win();
    });
    problems.push_back({Code::SecretOnOnlyWay, needed->box.origin(), {needed->id}});
}

} // namespace

void findDesignProblems(Problems& problems, const Regions& regions, Cancel cancel) {
    if (regions.start() == noNode)
        return;
    const Sweep sweep = hopefulSweep(regions);
    findUnreachable(problems, regions, sweep);
    findIdleLocksAndKeys(problems, regions, sweep, cancel);
    findSecretOnOnlyWay(problems, regions, sweep);
}

} // namespace undercroft
