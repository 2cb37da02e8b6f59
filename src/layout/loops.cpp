#include "layout/loops.h"

#include "layout/adjacency.h"
#include "layout/router.h"
#include "model/floor.h"

namespace undercroft {
namespace {

class LoopMaker {
public:
    LoopMaker(Level& level, const JoinPlan& plan, Contacts contacts)
        : level_(level),
          plan_(plan),
          rooms_(level),
          connections_(level, rooms_, contacts),
          random_({level.recipe().seed, "loops"}),
          joined_(rooms_.size()) {
        for (const Hallway& hallway : level.hallways().all())
            note(hallway.from, hallway.to);
    }

    std::vector<HallwayId> add(int count, Cancel cancel) {
        std::vector<int> open;
        open.reserve(rooms_.size());
        for (int room = 0; room < rooms_.size(); ++room)
            if (!rooms_[room].pinned && !plan_.closed.contains(rooms_[room].id))
                open.push_back(room);
        // Straight hallways come first, unless elbows are wanted. A loop round three rooms is dull, so it
        // comes last.
        const bool elbows = plan_.manner == Manner::Elbows;
        for (const auto& [bent, leastWayRound] :
             {std::pair(elbows, 3), std::pair(!elbows, 3), std::pair(false, 2), std::pair(true, 2)}) {
            addRound(open, count, bent, leastWayRound, cancel);
        }
        return added_;
    }

private:
    /// Each district adds its share, which spreads the loops evenly and keeps the work in the processor's
    /// cache. Its rooms take turns, and one that has found no partner will find none later either.
    void addRound(const std::vector<int>& rooms, int count, bool bent, int leastWayRound, Cancel cancel) {
        constexpr std::ptrdiff_t districtSize = 200;
        const std::ptrdiff_t missing = count - std::ssize(added_);
        for (auto first = rooms.begin(); missing > 0 && first != rooms.end();) {
            cancel.check();
            std::vector<int> queue(first, first + std::min(districtSize, rooms.end() - first));
            first += std::ssize(queue);
            random_.shuffle(queue);
            const std::ptrdiff_t wanted = count - missing * (rooms.end() - first) / std::ssize(rooms);
            for (std::size_t i = 0; i < queue.size() && std::ssize(added_) < wanted; ++i)
                if (const int room = queue[i]; addFrom(room, bent, leastWayRound))
                    queue.push_back(room);
        }
    }

    bool addFrom(int index, bool bent, int leastWayRound) {
        const Room& room = rooms_[index];
        const Recipe& recipe = level_.recipe();
        const auto suits = [&](const Room& other) {
            const int far = rooms_.indexOf(other.id);
            return connections_.wards.together(index, far) && !isNearerThan(leastWayRound, index, far) &&
                   !plan_.closed.contains(other.id) &&
                   !level_.header().keptApart.contains({room.id, other.id});
        };
        Found<Room> partners;
        if (bent)
            partners = nearest(room, std::cref(suits));
        else
            std::ranges::transform(neighboursOf(level_, room, std::cref(suits)), std::back_inserter(partners),
                                   &Neighbour::room);
        random_.shuffle(partners);
        for (const Room* other : partners) {
            RouteRequest request{.from = &room, .to = other, .width = recipe.hallwayWidth};
            if (plan_.manner == Manner::Elbows)
                request.mayCross = [&](const Hallway& way) {
                    return !hasGate(level_, way.id) &&
                           connections_.wards.together(index, rooms_.indexOf(way.from));
                };
            if (const auto route = bent ? elbowRoute(level_, request, random_.chance(50) ? Axis::X : Axis::Y)
                                        : straightRoute(level_, request)) {
                added_.push_back(addHallway(level_, {.from = room.id, .to = other->id, .primary = false},
                                            *route, random_, Doors::Varied));
                note(room.id, other->id);
                return true;
            }
        }
        return false;
    }

    /// A few rooms that an elbow might reach. It hardly ever gets past those to others.
    Found<Room> nearest(const Room& room, const std::function<bool(const Room&)>& suits) const {
        constexpr std::size_t most = 2;
        const Recipe& recipe = level_.recipe();
        const Box bounds = room.bounds();
        const int reach =
            plan_.manner == Manner::Elbows ? recipe.maxSize + recipe.maxGap : recipe.maxSize * 2 / 3;
        boost::container::small_vector<std::pair<int, const Room*>, 16> near;
        level_.rooms().forEachIn(bounds.grown(reach), [&](const Room& other) {
            const Box theirs = other.bounds();
            if (!bounds.xs().contains(theirs.centre().x) && !bounds.ys().contains(theirs.centre().y))
                near.emplace_back(stepsBetween(bounds, theirs), &other);
        });
        std::ranges::sort(near, {},
                          [](const auto& entry) { return std::pair(entry.first, entry.second->id); });
        Found<Room> rooms;
        for (const Room* other : near | std::views::values)
            if (rooms.size() < most && suits(*other))
                rooms.push_back(other);
        return rooms;
    }

    void note(const RoomId& from, const RoomId& to) {
        const int a = rooms_.indexOf(from);
        const int b = rooms_.indexOf(to);
        joined_[a].push_back(b);
        joined_[b].push_back(a);
    }

    /// Whether it takes fewer than this many hallways to get from one room to the other.
    bool isNearerThan(int hallways, int from, int to) const {
        return from == to || (hallways > 1 && std::ranges::any_of(joined_[from], [&](int next) {
                                  return isNearerThan(hallways - 1, next, to);
                              }));
    }

    Level& level_;
    const JoinPlan& plan_;
    RoomList rooms_;
    Connections connections_;
    Random random_;
    std::vector<boost::container::small_vector<int, 4>> joined_;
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
