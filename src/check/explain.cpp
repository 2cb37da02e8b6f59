#include "check/sweep.h"
#include "check/validators.h"
#include "model/catalogue.h"
#include "model/floor.h"
#include "rules/walk.h"

#include <deque>

namespace undercroft {
namespace {

using Cause = Problem::Cause;

/// Finds what stands between all that the player can reach and a cell beyond it, crossing as few obstacles as
/// it can.
class Obstacles {
public:
    Obstacles(const Regions& regions, const Sweep& sweep, bool againstOneWayDoors)
        : board_(regions.board()), first_(board_.size(), -1) {
        const Spot start = regions[regions.start()].spot;
        first_[start] = 0;
        for (std::deque<Spot> todo{start}; !todo.empty();) {
            const Spot spot = todo.front();
            todo.pop_front();
            for (const Direction direction : directions) {
                const Spot next = board_.next(spot, direction);
                if (!board_.has(next, mark::floor) || first_[next] >= 0)
                    continue;
                if (!againstOneWayDoors && board_.has(next, mark::gate) &&
                    opposes(doorAt(board_.level(), board_.cellOf(next)), direction))
                    continue;
                const bool reached = sweep.reached(regions.nodeOf(next));
                const Spot earliest = first_[spot] == 0 ? next : first_[spot];
                first_[next] = reached ? 0 : earliest;
                if (!reached && board_.has(next, mark::gate | mark::solid))
                    todo.push_back(next);
                else
                    todo.push_front(next);
            }
        }
    }

    /// The first obstacle on the way to the cell, if any floor leads there.
    std::optional<Cell> before(Cell cell) const {
        const Spot spot = first_[board_.spotAt(cell)];
        return spot > 0 ? std::optional(board_.cellOf(spot)) : std::nullopt;
    }

private:
    const Board& board_;
    std::vector<Spot> first_; ///< 0 where there is none, and -1 where no floor leads.
};

Problem unwinnable(Cause cause, Cell at, std::vector<ThingId> ids) {
    return {Problem::Code::Unwinnable, at, std::move(ids), cause};
}

/// Follows the trouble from the exit to the key that it needs, and from that key to the next, to where it
/// begins.
Problem whyUnwinnable(const Regions& regions, const Item& exit) {
    const Level& level = regions.board().level();
    Sweep sweep(regions);
    sweep.openAllSmallLocks();
    if (sweep.win())
        return unwinnable(Cause::TooFewSmallKeys, exit.at, {exit.id});
    // A one-way door is blamed only if there is no other way, since most are shortcuts home.
    const Obstacles likely(regions, sweep, false);
    const Obstacles any(regions, sweep, true);
    Problem found = unwinnable(Cause::NoWayThere, exit.at, {exit.id});
    std::set<Word> sought;
    for (const Item* goal = &exit;;) {
        ThingId lock = exit.id;
        Word key = exit.key;
        Cell at = exit.at;
        if (!sweep.reached(regions.nodeAt(goal->at))) {
            const std::optional<Cell> obstacle = (likely.before(goal->at) ? likely : any).before(goal->at);
            const Door* door = obstacle ? doorAt(level, *obstacle) : nullptr;
            if (const Item* solid =
                    obstacle && regions.nodeAt(*obstacle) == noNode ? level.items().at(*obstacle) : nullptr)
                return unwinnable(Cause::Blocked, solid->at, {solid->id});
            if (!door)
                return found;
            if (door->kind != DoorKind::Locked)
                return unwinnable(Cause::WrongWay, *obstacle, {door->id});
            std::tie(lock, key, at) = std::tuple(door->id, door->key, *obstacle);
        }
        if (!sought.insert(key).second)
            return goal->key == key ? unwinnable(Cause::KeyBehindItsLock, goal->at, {lock, goal->id}) : found;
        const auto items = level.items().all();
        const auto next = std::ranges::find_if(
            items, [&](const Item& item) { return item.kind == kinds::key && item.key == key; });
        if (next == items.end())
            return unwinnable(Cause::NoSuchKey, at, {lock});
        goal = &*next;
        found = unwinnable(Cause::KeyOutOfReach, goal->at, {lock, goal->id});
    }
}

Problem whyStuck(const Regions& regions, const Plan& plan) {
    Problem problem{Problem::Code::CanGetStuck};
    for (const NodeIndex stop : plan.stops) {
        if (const Node& node = regions[stop]; node.gate)
            problem = {problem.code,
                       regions.board().cellOf(node.spot),
                       {node.gate->id},
                       isSmallLock(node) ? Cause::SmallKeyWasted : Cause::NoWayBack};
    }
    return problem;
}

} // namespace

void explainVerdict(Problems& problems, const Regions& regions, const Findings& findings) {
    if (findings.verdict == Verdict::Undecided)
        problems.push_back({Problem::Code::Undecided});
    if (findings.stuck)
        problems.push_back(whyStuck(regions, *findings.stuck));
    if (findings.verdict != Verdict::Unwinnable)
        return;
    const Item* exit = firstItem(regions.board().level(), kinds::exit);
    if (regions.start() == noNode)
        problems.push_back({Problem::Code::NoStart});
    if (!exit)
        problems.push_back({Problem::Code::NoExit});
    else if (regions.start() != noNode)
        problems.push_back(whyUnwinnable(regions, *exit));
}

} // namespace undercroft
