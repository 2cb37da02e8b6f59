#include "layout/loops.h"

#include "layout/adjacency.h"
#include "layout/router.h"
#include "model/floor.h"

#include <numeric>

namespace undercroft {
namespace {

class LoopMaker {
public:
    LoopMaker(Level& level, const JoinPlan& plan, Contacts contacts)
        : level_(level),
          plan_(plan),
          rooms_(level),
          connections_(level, rooms_, contacts),
          random_({level.recipe().seed, "loops"}) {}

    std::vector<HallwayId> add(int count, Cancel cancel) {
        std::vector<int> order(rooms_.size());
        std::iota(order.begin(), order.end(), 0);
        random_.shuffle(order);
        // Straight hallways come first, unless elbows are wanted. A loop round three rooms is dull, so it
        // comes last.
        const bool elbows = plan_.manner == Manner::Elbows;
        for (const auto& [bent, leastWayRound] :
             {std::pair(elbows, 3), std::pair(!elbows, 3), std::pair(false, 2), std::pair(true, 2)}) {
            for (std::size_t before = std::numeric_limits<std::size_t>::max(); before != added_.size();) {
                before = added_.size();
                for (const int room : order) {
                    if (std::ssize(added_) == count)
                        return added_;
                    cancel.check();
                    addFrom(rooms_[room], bent, leastWayRound);
                }
            }
        }
        return added_;
    }

private:
    void addFrom(const Room& room, bool bent, int leastWayRound) {
        if (room.pinned || plan_.closed.contains(room.id))
            return;
        const Recipe& recipe = level_.recipe();
        std::vector<const Room*> partners;
        if (bent)
            std::ranges::copy(level_.rooms().in(room.bounds().grown(plan_.manner == Manner::Elbows
                                                                        ? 2 * recipe.maxSize + recipe.maxGap
                                                                        : recipe.minSize)),
                              std::back_inserter(partners));
        else
            std::ranges::transform(neighboursOf(level_, room), std::back_inserter(partners),
                                   &Neighbour::room);
        random_.shuffle(partners);
        for (const Room* other : partners) {
            if (plan_.closed.contains(other->id) || !mayJoin(room.id, other->id) ||
                level_.header().keptApart.contains({room.id, other->id}) ||
                isNearerThan(leastWayRound, room.id, other->id))
                continue;
            RouteRequest request{.from = &room, .to = other, .width = recipe.hallwayWidth};
            if (plan_.manner == Manner::Elbows)
                request.mayCross = [&](const Hallway& way) {
                    return !hasGate(level_, way.id) && mayJoin(room.id, way.from);
                };
            if (const auto route = bent ? elbowRoute(level_, request, random_.chance(50) ? Axis::X : Axis::Y)
                                        : straightRoute(level_, request)) {
                added_.push_back(addHallway(level_, {.from = room.id, .to = other->id, .primary = false},
                                            *route, random_, Doors::Varied));
                return;
            }
        }
    }

    bool mayJoin(const RoomId& a, const RoomId& b) const {
        return connections_.wards.together(rooms_.indexOf(a), rooms_.indexOf(b));
    }

    /// Whether it takes fewer than this many hallways to get from one room to the other.
    bool isNearerThan(int hallways, const RoomId& from, const RoomId& to) const {
        return from == to ||
               (hallways > 1 && std::ranges::any_of(level_.hallwaysOf(from), [&](const Hallway* way) {
                    return isNearerThan(hallways - 1, way->otherEnd(from), to);
                }));
    }

    Level& level_;
    const JoinPlan& plan_;
    RoomList rooms_;
    Connections connections_;
    Random random_;
    std::vector<HallwayId> added_;
};

} // namespace

std::vector<HallwayId> addLoops(Level& level, int count, const JoinPlan& plan, Contacts contacts,
                                Cancel cancel) {
    return count == 0 ? std::vector<HallwayId>() : LoopMaker(level, plan, contacts).add(count, cancel);
}

void markLoops(Level& level) {
    const Level before = level;
    const RoomList rooms(before);
    DisjointSets joined(before.rooms().size());
    for (const Hallway& hallway : before.hallways().all())
        if (joined.unite(rooms.indexOf(hallway.from), rooms.indexOf(hallway.to)) != hallway.primary)
            level.change(hallway.id, [](Hallway& marked) { marked.primary = !marked.primary; });
}

} // namespace undercroft
