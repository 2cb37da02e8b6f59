#include "check/trail.h"

#include "check/sweep.h"
#include "model/catalogue.h"
#include "rules/walk.h"

namespace undercroft {
namespace {

/// Whether passing through the node on the way to a stop would do something that the plan does not.
bool strays(const Node& node, const Walk& walk, const Plan& plan, bool toWin) {
    if (node.is(DoorKind::Locked) && !walk.openDoors.contains(node.gate->id) &&
        (isSmallLock(node) || !walk.keys.contains(node.gate->key)))
        return true;
    if (node.exit && !toWin && (node.exit->key.empty() || walk.keys.contains(node.exit->key)))
        return true;
    const bool newKey = node.key && !walk.taken.contains(node.key->id) &&
                        (node.key->key == smallKey || !walk.keys.contains(node.key->key));
    return plan.exact && (newKey || node.is(DoorKind::OneWay));
}

} // namespace

Trail walkPlan(const Regions& regions, const Plan& plan, Cancel cancel) {
    const Board& board = regions.board();
    Walk walk = *beginWalk(board);
    Trail trail{.cells = {walk.at}};
    PathFinder finder(board);
    for (const NodeIndex stop : plan.stops) {
        cancel.check();
        const auto wayTo = [&](bool freely) {
            const auto mayStep = [&](Spot from, Spot to, Direction direction) {
                const Node& there = regions[regions.nodeOf(to)];
                if (opposes(regions[regions.nodeOf(from)].gate, direction) || opposes(there.gate, direction))
                    return false;
                return regions.nodeOf(to) == stop || ((freely || !board.has(to, mark::chest)) &&
                                                      !strays(there, walk, plan, freely && !plan.exact));
            };
            return finder.find(
                walk.spot, [&](Spot spot) { return regions.nodeOf(spot) == stop; },
                mark::gate | mark::goal | mark::chest, mayStep);
        };
        // Chests and exits are walked round where that is possible.
        std::optional<Moves> moves = wayTo(false);
        if (!moves)
            moves = wayTo(true);
        for (const Direction move : moves.value_or(Moves())) {
            if (walk.won)
                return trail;
            StepResult result = step(board, walk, move);
            if (result.outcome == Outcome::OpenedChest) {
                trail.moves.push_back(move);
                result = step(board, walk, move);
            }
            trail.moves.push_back(move);
            trail.cells.push_back(walk.at);
            if (result.outcome == Outcome::TookKey)
                trail.keys.push_back(walk.at);
        }
    }
    return trail;
}

} // namespace undercroft
