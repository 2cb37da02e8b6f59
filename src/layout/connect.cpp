#include "layout/connect.h"

#include "layout/adjacency.h"
#include "layout/islands.h"
#include "layout/reroute.h"
#include "layout/triangulation.h"
#include "layout/ward.h"
#include "model/floor.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

namespace undercroft {
namespace {

/// Two rooms that might be joined, by RoomList index. The cheapest are tried first.
struct Candidate {
    int cost;
    int a;
    int b;
    friend auto operator<=>(const Candidate&, const Candidate&) = default;
};

void sortBy(std::vector<Candidate>& pairs, auto keyOf) {
    boost::sort::pdqsort_branchless(pairs.begin(), pairs.end(),
                                    [&](Candidate a, Candidate b) { return keyOf(a) < keyOf(b); });
}

void sortByCost(std::vector<Candidate>& pairs) {
    constexpr std::int64_t roomsAtMost = 1 << 19;
    static_assert(roomsAtMost > limits::rooms);
    sortBy(pairs, [](Candidate pair) { return (pair.cost * roomsAtMost + pair.a) * roomsAtMost + pair.b; });
}

class Joiner {
public:
    /// It joins the rooms of `scope`, which is the level or a part of it.
    Joiner(Level& level, const Level& scope, JoinPlan plan, Contacts contacts, Effort effort, Cancel cancel)
        : level_(level),
          scope_(scope),
          plan_(std::move(plan)),
          rooms_(scope, limits::world()),
          connections_(scope, rooms_, contacts, plan_.shortcuts),
          contacts_(contacts),
          effort_(effort),
          cancel_(cancel),
          random_({level.recipe().seed, "joining"}) {}

    /// From now on, joins only rooms that could reach each other in `before` without passing a gate.
    void onlyRestore(const Level& before) {
        const RoomList oldRooms(before);
        const Connections old(before, oldRooms);
        for (int i = 0; i < rooms_.size(); ++i)
            oldWards_.push_back(
                before.rooms().find(rooms_[i].id) ? old.wards.find(oldRooms.indexOf(rooms_[i].id)) : -1 - i);
    }

    Contacts joinIslands() {
        islandsLeft_ = numberIslands(connections_.islands, rooms_.size()).count;
        doubleClosedShortcuts();
        joinByRoutes();
        if (!plan_.closed.empty()) {
            plan_.closed.clear();
            joinByRoutes();
        }
        while (effort_ == Effort::Thorough && islandsLeft_ > 1 && squeezeOneIsland()) {
        }
        return contacts_;
    }

private:
    /// A way round a shortcut that lies behind a gate has to stay behind that gate too.
    void doubleClosedShortcuts() {
        for (const HallwayId& id : plan_.shortcuts) {
            const Hallway& shortcut = scope_[id];
            const Candidate pair = byDistance(rooms_.indexOf(shortcut.from), rooms_.indexOf(shortcut.to));
            if (plan_.closed.contains(shortcut.from) && plan_.closed.contains(shortcut.to) &&
                !connections_.intended.together(pair.a, pair.b) &&
                lay(pair, anyRoute(pair, level_.recipe().hallwayWidth)))
                --islandsLeft_;
        }
    }

    void joinByRoutes() {
        const int fullWidth = level_.recipe().hallwayWidth;
        const auto elbow = [&](Candidate pair) {
            return elbowRoute(level_, requestFor(pair, fullWidth), random_.chance(50) ? Axis::X : Axis::Y);
        };
        const int reach = level_.recipe().maxGap + 1;
        const bool elbows = plan_.manner == Manner::Elbows;
        if (elbows && islandsLeft_ > 1)
            span(nearbyPairs(reach), elbow);
        if (islandsLeft_ > 1)
            span(adjacentPairs(),
                 [&](Candidate pair) { return straightRoute(level_, requestFor(pair, fullWidth)); });
        if (islandsLeft_ > 1) {
            const std::vector<Candidate> pairs =
                nearbyPairs(elbows ? reach + level_.recipe().maxSize : reach);
            span(pairs, elbow);
            span(pairs, [&](Candidate pair) { return anyRoute(pair, fullWidth); });
        }
        for (int width = fullWidth; width > 0 && islandsLeft_ > 1; width /= 2)
            span(triangulated(), [&](Candidate pair) { return anyRoute(pair, width); });
        for (int width = fullWidth; width > 0 && islandsLeft_ > 1; width /= 2) {
            contacts_ = Contacts::Unknown;
            span(triangulated(), [&](Candidate pair) { return crossingRoute(pair, width); });
        }
    }

    /// The adjacent pairs with a room outside the largest island. A door in the very corner costs extra.
    std::vector<Candidate> adjacentPairs() {
        const Islands islands = numberIslands(connections_.islands, rooms_.size());
        const bool allWanted = islands.count == rooms_.size();
        const auto wanted = [&](int room) { return allWanted || islands.ofRoom[room] != 0; };
        constexpr int cornerCost = 3;
        std::vector<Candidate> pairs;
        for (int a = 0; a < rooms_.size(); ++a) {
            cancel_.check();
            if (!wanted(a))
                continue;
            const auto isNewPair = [&](const Room& other) {
                return rooms_[a].id < other.id || (!allWanted && !wanted(rooms_.indexOf(other.id)));
            };
            for (const Neighbour& neighbour : neighboursOf(scope_, rooms_[a], isNewPair)) {
                const int b = rooms_.indexOf(neighbour.room->id);
                const int spare = neighbour.facing.shared.length() - level_.recipe().hallwayWidth;
                pairs.push_back(
                    {neighbour.facing.gap.length() + cornerCost * std::max(0, 2 - spare) + whim(a, b),
                     std::min(a, b), std::max(a, b)});
            }
        }
        sortByCost(pairs);
        return pairs;
    }

    /// The pairs in different islands that are close, whether or not they line up.
    std::vector<Candidate> nearbyPairs(int reach) const {
        const Islands islands = numberIslands(connections_.islands, rooms_.size());
        std::vector<Candidate> pairs;
        for (int a = 0; a < rooms_.size(); ++a) {
            cancel_.check();
            if (islands.ofRoom[a] != 0)
                scope_.rooms().forEachIn(rooms_[a].bounds().grown(reach), [&](const Room& other) {
                    if (const int b = rooms_.indexOf(other.id); islands.ofRoom[b] < islands.ofRoom[a])
                        pairs.push_back(byDistance(a, b));
                });
        }
        sortByCost(pairs);
        return pairs;
    }

    /// Corridors are there to be joined to.
    int whim(int a, int b) {
        const bool corridor = rooms_[a].kind == RoomKind::Corridor || rooms_[b].kind == RoomKind::Corridor;
        return (plan_.varied ? random_.between(0, 12) : 0) - (corridor ? 1 : 0);
    }

    Candidate byDistance(int a, int b) const {
        return {stepsBetween(rooms_[a].bounds(), rooms_[b].bounds()), a, b};
    }

    const std::vector<Candidate>& triangulated() {
        if (triangulated_.empty()) {
            std::vector<Cell> centres;
            centres.reserve(rooms_.size());
            for (int i = 0; i < rooms_.size(); ++i)
                centres.push_back(rooms_[i].area.centre());
            for (const auto& [a, b] : delaunayEdges(centres))
                triangulated_.push_back(byDistance(a, b));
            sortByCost(triangulated_);
        }
        return triangulated_;
    }

    bool isAllowed(int a, int b) const {
        return connections_.mayJoin(a, b) && !plan_.closed.contains(rooms_[a].id) &&
               !plan_.closed.contains(rooms_[b].id) && (oldWards_.empty() || oldWards_[a] == oldWards_[b]) &&
               !level_.header().keptApart.contains({rooms_[a].id, rooms_[b].id});
    }

    /// Kruskal's algorithm, over the pairs for which `find` has a route. While there are many to join, those
    /// that it would take if all had a route go first and in order of place, which keeps the work in the
    /// processor's cache.
    template <class Find>
    void span(std::vector<Candidate> pairs, Find find) {
        constexpr std::size_t many = 50;
        const auto tryAll = [&](const std::vector<Candidate>& some) {
            for (auto pair = some.begin(); pair != some.end() && islandsLeft_ > 1; ++pair) {
                cancel_.check();
                if (!connections_.islands.together(pair->a, pair->b) && isAllowed(pair->a, pair->b) &&
                    lay(*pair, find(*pair)))
                    --islandsLeft_;
            }
        };
        for (std::size_t taken = islandsLeft_; taken >= many;) {
            DisjointSets hoped = connections_.islands;
            std::vector<Candidate> likely;
            std::erase_if(pairs, [&](Candidate pair) {
                if (!hoped.unite(pair.a, pair.b))
                    return connections_.islands.together(pair.a, pair.b);
                likely.push_back(pair);
                return true;
            });
            sortBy(likely, [](Candidate pair) { return std::int64_t{pair.a} << 32U | pair.b; });
            tryAll(likely);
            taken = likely.size();
        }
        tryAll(pairs);
    }

    bool lay(Candidate pair, const std::optional<Route>& route) {
        if (!route)
            return false;
        const Hallway hallway{.from = rooms_[pair.a].id, .to = rooms_[pair.b].id};
        Random random{level_.recipe().seed, hallway.from.text(), hallway.to.text()};
        addHallway(level_, hallway, *route, random, Doors::Varied);
        connections_.join(pair.a, pair.b);
        return true;
    }

    RouteRequest requestFor(Candidate pair, int width) const {
        return {.from = &rooms_[pair.a],
                .to = &rooms_[pair.b],
                .width = width,
                .effort = effort_,
                .within = plan_.within};
    }

    std::optional<Route> anyRoute(Candidate pair, int width) const {
        const RouteRequest request = requestFor(pair, width);
        const auto straight = straightRoute(level_, request);
        return straight ? straight : windingRoute(level_, request);
    }

    std::optional<Route> crossingRoute(Candidate pair, int width) const {
        Ward ward(level_, {rooms_[pair.a].id, rooms_[pair.b].id});
        RouteRequest request = requestFor(pair, width);
        request.mayCross = [&](const Hallway& other) { return ward.contains(other); };
        return windingRoute(level_, request);
    }

    /// The last resort. Nothing can lie between the closest two rooms of an island and the rest, so on bare
    /// rooms this cannot fail.
    bool squeezeOneIsland() {
        const Islands islands = numberIslands(connections_.islands, rooms_.size());
        std::vector<std::optional<Candidate>> closest(islands.count);
        for (int a = 0; a < rooms_.size(); ++a) {
            cancel_.check();
            std::optional<Candidate>& best = closest[islands.ofRoom[a]];
            for (int b = 0; b < rooms_.size() && islands.ofRoom[a] != 0; ++b) {
                if (islands.ofRoom[a] == islands.ofRoom[b] || (best && byDistance(a, b).cost >= best->cost) ||
                    !isAllowed(a, b))
                    continue;
                const Candidate pair{stepsBetween(rooms_[a].area, rooms_[b].area), a, b};
                best = best ? std::min(*best, pair) : pair;
            }
        }
        std::vector<Candidate> pairs;
        for (const auto& pair : closest)
            if (pair)
                pairs.push_back(*pair);
        const int before = islandsLeft_;
        contacts_ = Contacts::Unknown;
        span(pairs, [&](Candidate pair) {
            const auto route = squeezedRoute(level_, rooms_[pair.a], rooms_[pair.b]);
            return route && !grazesPastGate(pair, route->area()) ? route : std::nullopt;
        });
        return islandsLeft_ < before;
    }

    bool grazesPastGate(Candidate pair, const Area& area) const {
        const auto barred = [&](const RoomId& room) {
            return !connections_.mayJoin(pair.a, rooms_.indexOf(room)) ||
                   !connections_.mayJoin(pair.b, rooms_.indexOf(room));
        };
        const Box near = area.bounds().grown(1);
        return level_.rooms().any(near, [&](const Room& room) {
            return room.area.touches(area) && barred(room.id);
        }) || level_.hallways().any(near, [&](const Hallway& other) {
            return other.area.touches(area) && (hasGate(level_, other.id) || barred(other.from));
        });
    }

    Level& level_;
    Level scope_;
    JoinPlan plan_;
    RoomList rooms_;
    Connections connections_;
    Contacts contacts_;
    Effort effort_;
    Cancel cancel_;
    Random random_;
    int islandsLeft_ = 0;
    std::vector<int> oldWards_;
    std::vector<Candidate> triangulated_;
};

} // namespace

Contacts connectRooms(Level& level, const JoinPlan& plan, Contacts contacts, Cancel cancel) {
    return Joiner(level, level, plan, contacts, Effort::Thorough, cancel).joinIslands();
}

void recompute(Level& level, Cancel cancel) {
    std::set<HallwayId> misfits;
    for (const Hallway& hallway : level.hallways().all())
        if (!fits(level, hallway))
            misfits.insert(hallway.id);
    reroute(level, Level(level), misfits, Effort::Thorough, cancel);
    connectRooms(level, {}, Contacts::Unknown, cancel);
}

void restoreWays(Level& level, const Level& part, const Level& partBefore, Cancel cancel) {
    Joiner joiner(level, part, {}, Contacts::Unknown, Effort::Gesture, cancel);
    joiner.onlyRestore(partBefore);
    joiner.joinIslands();
}

HallwayId addHallway(Level& level, Hallway hallway, const Route& route, Random& random, Doors doors) {
    constexpr int doorChance = 65;
    constexpr int archChance = 20;
    const Word near = doors == Doors::Varied ? std::min<Word>(hallway.from, hallway.to) : Word();
    hallway.id = level.freshId<Hallway>(random, near);
    hallway.area = route.area();
    const std::int64_t length = route.length();
    const auto hang = [&](const Doorway& doorway) {
        if ((doors == Doors::Usual || length <= 3 || random.chance(doorChance)) &&
            (route.walled || !hasFloorIn(level, doorway.box.grown(across(axisOf(doorway.heading)), 1))))
            level.put(Door{.id = level.freshId<Door>(random, near),
                           .hallway = hallway.id,
                           .box = doorway.box,
                           .kind = doors == Doors::Varied && random.chance(archChance) ? DoorKind::Arch
                                                                                       : DoorKind::Door});
    };
    if (const std::optional<Doorway> first = route.mouth(0))
        hang(*first);
    if (const std::optional<Doorway> last = route.mouth(wholeWay);
        last && doors == Doors::Varied && length > 3)
        hang(*last);
    HallwayId id = hallway.id;
    level.put(std::move(hallway));
    return id;
}

} // namespace undercroft
