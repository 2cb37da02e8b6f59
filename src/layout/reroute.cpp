#include "layout/reroute.h"

#include "layout/cargo.h"
#include "layout/ward.h"
#include "model/patch.h"

namespace undercroft {
namespace {

RouteRequest requestFor(const Level& level, const Hallway& hallway, Effort effort) {
    return {.from = &level[hallway.from],
            .to = &level[hallway.to],
            .width = hallway.width.value_or(level.recipe().hallwayWidth),
            .waypoints = hallway.waypoints,
            .effort = effort};
}

bool layStraight(Level& level, const Cargo& cargo) {
    const auto route = straightRoute(level, requestFor(level, level[cargo.hallway()], Effort::Gesture));
    return route && cargo.lay(level, *route);
}

bool layAnyhow(Level& level, const Cargo& cargo, Effort effort) {
    Ward ward(level, cargo.openEnds(level));
    return tryRoutes(level, requestFor(level, level[cargo.hallway()], effort), ward,
                     [&](const Route& route) { return cargo.lay(level, route); });
}

/// The cells of a hallway that are in or round some other floor, and how many of them can step into it.
struct Contact {
    Contact() = default;
    Contact(const Area& hallway, const Area& other) : near(hallway & other.grown(1)) {
        if (!near.empty())
            for (const Side& side : other.sides())
                open += (near & Area(side.wall)).cellCount();
    }
    Area near;
    std::int64_t open = 0;
};

/// Whether the hallway meets the floor round it other than as it did before.
bool isDisturbed(const Level& level, const Level& before, const Hallway& hallway, const Selection& rigid) {
    const bool isRigid = rigid.contains(hallway.id);
    if (isRigid ? hallway.broken() : !fits(level, hallway))
        return true;
    const Hallway* old = before.hallways().find(hallway.id);
    const auto meetsAnew = [&]<class Thing>(const Thing& other) {
        if (isRigid)
            return !rigid.contains(other.id) && other.area.grown(1).intersects(hallway.area);
        const Contact now(hallway.area, other.area);
        const Thing* was = before.table<Thing>().find(other.id);
        const Contact then = was && old ? Contact(old->area, was->area) : Contact();
        return !now.near.empty() && (now.near != then.near || now.open != then.open);
    };
    const Box near = hallway.bounds().grown(1);
    return level.rooms().any(near, meetsAnew) || (isRigid && level.hallways().any(near, meetsAnew));
}

} // namespace

bool fits(const Level& level, const Hallway& hallway) {
    return hallway.area.inOnePiece() && hallway.area.touches(level[hallway.from].area) &&
           hallway.area.touches(level[hallway.to].area) &&
           std::ranges::none_of(hallway.area.boxes(), [&](const Box& box) { return level.rooms().any(box); });
}

bool tryRoutes(const Level& level, const RouteRequest& wanted, Ward& ward,
               const std::function<bool(const Route&)>& take) {
    const auto offer = [&](const std::optional<Route>& route) { return route && take(*route); };
    for (RouteRequest request = wanted; request.width > 0; request.width /= 2)
        if (offer(straightRoute(level, request)) || offer(windingRoute(level, request)))
            return true;
    for (RouteRequest request = wanted; request.width > 0; request.width /= 2) {
        request.mayCross = [&](const Hallway& other) { return ward.contains(other); };
        if (offer(windingRoute(level, request)))
            return true;
    }
    return false;
}

void reroute(Level& level, const Level& before, const std::set<HallwayId>& hallways, Effort effort,
             Cancel cancel) {
    std::vector<Cargo> lifted;
    lifted.reserve(hallways.size());
    for (const HallwayId& id : hallways)
        lifted.emplace_back(level, before, id);

    // Gated hallways have the fewest ways to go, so they choose first; then the shortest.
    std::ranges::stable_sort(lifted, {}, [&](const Cargo& cargo) {
        const Hallway& hallway = level[cargo.hallway()];
        return std::pair(!cargo.hasGate(),
                         stepsBetween(level[hallway.from].bounds(), level[hallway.to].bounds()));
    });
    std::vector<const Cargo*> winding;
    for (const Cargo& cargo : lifted) {
        cancel.check();
        if (!layStraight(level, cargo) && !(cargo.hasGate() && layAnyhow(level, cargo, effort)))
            winding.push_back(&cargo);
    }
    for (const Cargo* cargo : winding) {
        cancel.check();
        if (cargo->hasGate() || !layAnyhow(level, *cargo, effort))
            cargo->strand(level);
    }
}

void followRooms(Level& level, const Level& before, const Selection& rigid, Cancel cancel) {
    constexpr int healingReach = 8;
    const Patch patch(before, level);
    std::set<HallwayId> suspects;
    Box vacated;
    for (const Change<Room>& change : patch.changes<Room>()) {
        if (change.before->area == change.after->area)
            continue;
        vacated = vacated | change.before->bounds();
        for (const Hallway* hallway : level.hallwaysOf(change.id()))
            suspects.insert(hallway->id);
        for (const Hallway* hallway : level.hallways().in(change.after->bounds().grown(1)))
            suspects.insert(hallway->id);
    }
    for (const Change<Hallway>& change : patch.changes<Hallway>())
        if (change.before->area != change.after->area)
            vacated = vacated | change.before->bounds();
    std::erase_if(suspects,
                  [&](const HallwayId& id) { return !isDisturbed(level, before, level[id], rigid); });
    for (const Hallway* hallway : level.brokenHallways())
        if ((level[hallway->from].bounds() | level[hallway->to].bounds())
                .grown(healingReach)
                .intersects(vacated))
            suspects.insert(hallway->id);
    reroute(level, before, suspects, Effort::Gesture, cancel);
}

} // namespace undercroft
