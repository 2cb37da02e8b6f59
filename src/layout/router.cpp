#include "layout/router.h"

#include "layout/adjacency.h"
#include "layout/route_grid.h"
#include "model/catalogue.h"
#include "model/floor.h"

namespace undercroft {
namespace {

using Port = RouteGrid::Port;

/// A request's waypoints, sorted by what they mean.
struct Guidance {
    explicit Guidance(const RouteRequest& request) : between(request.waypoints) {
        if (!between.empty() && isInWall(*request.from, between.front())) {
            fromMouth = between.front();
            between = between.subspan(1);
        }
        if (!between.empty() && isInWall(*request.to, between.back())) {
            toMouth = between.back();
            between = between.first(between.size() - 1);
        }
    }

    std::optional<Cell> fromMouth;
    std::optional<Cell> toMouth;
    std::span<const Cell> between;
};

/// A hallway must not come out at a chest or at something solid.
bool opensOnFloor(const Level& level, const Box& hallway, Direction inwards) {
    return !level.items().any(hallway.beyond(inwards),
                              [&](const Item& item) { return isBulky(level, item.kind); });
}

/// One attempt at a winding route, inside a window. Positions are the top left cell of a square of the
/// hallway's width.
class Attempt {
public:
    Attempt(const Level& level, const RouteRequest& request, const Box& window)
        : level_(level), request_(request), guidance_(request), window_(window) {}

    /// False as soon as there are too many.
    bool gatherObstacles(std::size_t most) {
        const Box reach = window_.grown(request_.width + 1);
        return !level_.rooms().any(reach, [&](const Room& room) {
            for (const Box& box : room.area.boxes())
                obstacles_.push_back({keepOut(box, 1), {}});
            return obstacles_.size() > most;
        }) && !level_.hallways().any(reach, [&](const Hallway& hallway) {
            addHallway(hallway);
            return obstacles_.size() > most;
        });
    }

    std::variant<Route, RouteGrid::Reach> run() const {
        const RouteGrid grid(window_, obstacles_, landmarks());
        std::vector<Port> starts = portsOf(grid, *request_.from, guidance_.fromMouth);
        std::vector<Port> goals = portsOf(grid, *request_.to, guidance_.toMouth);
        for (Port& goal : goals)
            goal.heading = opposite(goal.heading);
        if (const RouteGrid::Reach reach = grid.reach(starts, goals); reach != RouteGrid::Reach::Open)
            return reach;

        Route route;
        for (const Cell waypoint : guidance_.between) {
            const Port stop{positionOver(waypoint), Direction::North};
            if (!grid.isOpen(stop.at, Axis::X) || !grid.isOpen(stop.at, Axis::Y))
                continue;
            if (const auto path = grid.cheapestPath(starts, std::span(&stop, 1), true)) {
                follow(route, *path);
                starts = {{stop.at, path->arrival}};
            }
        }
        const auto path = grid.cheapestPath(starts, goals, false);
        if (!path)
            return RouteGrid::Reach::Cramped;
        follow(route, *path);
        const Box last = squareAt(path->goal.at);
        extend(route, last | last.beyond(path->goal.heading), path->goal.heading);
        return route;
    }

private:
    Box squareAt(Cell position) const { return {position.x, position.y, request_.width, request_.width}; }
    Cell positionOver(Cell cell) const { return cell - Offset{1, 1} * ((request_.width - 1) / 2); }

    /// The positions from which the square would come closer to the box than `walls` cells.
    Box keepOut(const Box& box, int walls) const {
        const Box near = box.grown(walls);
        return near | (near + Offset{1, 1} * (1 - request_.width));
    }

    void addHallway(const Hallway& hallway) {
        const bool crossable = request_.mayCross && request_.mayCross(hallway);
        for (const Box& box : hallway.area.boxes()) {
            std::optional<Axis> axis;
            if (crossable && box.width() != box.height())
                axis = box.width() > box.height() ? Axis::Y : Axis::X;
            obstacles_.push_back({keepOut(box, 1), axis});
        }
        if (crossable)
            for (const Door* door : level_.doorsOf(hallway.id))
                obstacles_.push_back({keepOut(door->box, 0), {}});
    }

    /// The position just past the wall, for a mouth whose near edge is at `edge`.
    Cell positionOutside(const Side& side, int edge) const {
        const Axis axis = axisOf(side.out);
        const Span depth = side.wall.beyond(side.out, request_.width).span(axis);
        return Box::oriented(axis, depth, {edge, edge + request_.width}).origin();
    }

    std::vector<Cell> landmarks() const {
        std::vector<Cell> cells;
        for (const Room* room : {request_.from, request_.to})
            for (const Side& side : room->area.sides())
                for (const int edge :
                     {side.span().lo, side.span().centred(request_.width), side.span().hi - request_.width})
                    cells.push_back(positionOutside(side, edge));
        for (const Cell waypoint : request_.waypoints)
            cells.push_back(positionOver(waypoint));
        return cells;
    }

    /// Headed out of the room. Doors look best mid-wall, and worst in a corner.
    std::vector<Port> portsOf(const RouteGrid& grid, const Room& room, std::optional<Cell> mouth) const {
        constexpr int offCentreCost = RouteGrid::stepCost + 1;
        constexpr int cornerCost = 3 * RouteGrid::stepCost;
        constexpr int unwantedCost = 10'000;
        std::vector<Port> ports;
        for (const Side& side : room.area.sides()) {
            const Axis sideways = across(axisOf(side.out));
            const Span edges{side.span().lo, side.span().hi - request_.width + 1};
            const bool wanted = mouth && side.wall.contains(*mouth);
            const int ideal =
                wanted ? positionOver(*mouth).on(sideways) : side.span().centred(request_.width);
            for (const int edge : grid.lines(sideways)) {
                if (!edges.contains(edge))
                    continue;
                const Cell at = positionOutside(side, edge);
                const Box inWall = squareAt(at).beyond(opposite(side.out));
                if (!grid.isOpen(at, axisOf(side.out)) || hasFloorIn(level_, inWall.grown(sideways, 1)) ||
                    !opensOnFloor(level_, inWall, opposite(side.out)))
                    continue;
                int cost = offCentreCost * std::abs(edge - ideal);
                if (mouth)
                    cost += wanted && edge == ideal ? 0 : unwantedCost;
                else if (edge == edges.lo || edge == edges.hi - 1)
                    cost += cornerCost;
                ports.push_back({at, side.out, cost});
            }
        }
        return ports;
    }

    static void extend(Route& route, const Box& box, Direction heading) {
        if (!route.legs.empty() && route.legs.back().heading == heading)
            route.legs.back().box = route.legs.back().box | box;
        else
            route.legs.push_back({box, heading});
    }

    void follow(Route& route, const RouteGrid::Path& path) const {
        if (route.legs.empty()) {
            const Box first = squareAt(path.start.at);
            extend(route, first | first.beyond(opposite(path.start.heading)), path.start.heading);
        }
        for (std::size_t i = 1; i < path.points.size(); ++i) {
            const Cell from = path.points[i - 1];
            extend(route, squareAt(from) | squareAt(path.points[i]), headingOf(path.points[i] - from));
        }
    }

    const Level& level_;
    const RouteRequest& request_;
    Guidance guidance_;
    Box window_;
    std::vector<RouteGrid::Obstacle> obstacles_;
};

/// Whether a straight run keeps its walls, but for the hallways that it may cross cleanly.
bool isClearRun(const Level& level, const RouteRequest& request, const Route::Leg& leg) {
    const Axis axis = axisOf(leg.heading);
    const Box near = leg.box.grown(across(axis), 1);
    const auto crossesCleanly = [&](const Box& box) {
        return !box.intersects(near) ||
               ((box.span(across(axis)) & near.span(across(axis))) == near.span(across(axis)) &&
                leg.box.grown(axis, -1 - request.width).span(axis).contains(box.span(axis).lo) &&
                box.span(axis).length() < box.span(across(axis)).length() && !level.doors().any(near));
    };
    return !level.rooms().any(near) && !level.hallways().any(near, [&](const Hallway& hallway) {
        return !request.mayCross || !std::ranges::all_of(hallway.area.boxes(), crossesCleanly) ||
               !request.mayCross(hallway);
    });
}

} // namespace

bool isInWall(const Room& room, Cell cell) {
    return !room.area.contains(cell) && room.area.touches(Box(cell));
}

std::optional<Route> straightRoute(const Level& level, const RouteRequest& request) {
    constexpr int mostTries = 64;
    const int width = request.width;
    for (const Facing& facing :
         facings(request.from->area, request.to->area, 2 * limits::coordinate, width)) {
        const Axis sideways = across(axisOf(facing.heading));
        const Span edges{facing.shared.lo, facing.shared.hi - width + 1};
        const int ideal = request.waypoints.empty()
                              ? facing.shared.centred(width)
                              : request.waypoints.front().on(sideways) - (width - 1) / 2;
        for (int i = 0; i < std::min(2 * edges.length(), mostTries); ++i) {
            const int edge = ideal + (i % 2 == 0 ? -i / 2 : i / 2 + 1);
            const Box box = facing.hallway(edge, width);
            const auto passes = [&](Cell waypoint) { return box.contains(waypoint); };
            if (edges.contains(edge) && !box.empty() && std::ranges::all_of(request.waypoints, passes) &&
                !hasFloorIn(level, box.grown(sideways, 1)) && opensOnFloor(level, box, facing.heading) &&
                opensOnFloor(level, box, opposite(facing.heading)))
                return Route{{{box, facing.heading}}};
        }
    }
    return std::nullopt;
}

std::optional<Route> elbowRoute(const Level& level, const RouteRequest& request, Axis first) {
    const Box from = request.from->bounds();
    const Box to = request.to->bounds();
    const auto middleOf = [&](const Box& box, Axis axis) {
        const int edge = box.span(axis).centred(request.width);
        return Span{edge, edge + request.width};
    };
    for (const Axis axis : {first, across(first)}) {
        const Box bend = Box::oriented(axis, middleOf(to, axis), middleOf(from, across(axis)));
        const Direction out = headingOf(bend.centre() - from.nearest(bend.centre()));
        const Direction in = headingOf(to.nearest(bend.centre()) - bend.centre());
        const Box leaving = from.beyond(out) & bend.grown(axis, 2 * limits::coordinate);
        const Box arriving = to.beyond(opposite(in)) & bend.grown(across(axis), 2 * limits::coordinate);
        const auto meets = [&](const Box& mouth, Direction inwards, const Room& room) {
            return mouth.cellCount() == request.width && room.area.contains(mouth.beyond(inwards)) &&
                   opensOnFloor(level, mouth, inwards);
        };
        Route route{{{leaving | bend, out}, {bend | arriving, in}}};
        if (axisOf(out) == axis && axisOf(in) != axis && !bend.grown(1).intersects(from) &&
            !bend.grown(1).intersects(to) && meets(leaving, opposite(out), *request.from) &&
            meets(arriving, in, *request.to) && !hasFloorIn(level, bend.grown(1)) &&
            isClearRun(level, request, route.legs[0]) && isClearRun(level, request, route.legs[1]))
            return route;
    }
    return std::nullopt;
}

std::optional<Route> windingRoute(const Level& level, const RouteRequest& request) {
    const std::size_t mostObstacles = request.effort == Effort::Gesture ? 600 : 6'000;
    Box span = request.from->bounds() | request.to->bounds();
    for (const Cell waypoint : request.waypoints)
        span = span | Box(waypoint);
    const Box world = request.within & (request.within + Offset{1, 1} * (1 - request.width));
    for (int margin = 4; margin <= (request.effort == Effort::Gesture ? 64 : 256); margin *= 4) {
        Attempt attempt(level, request, span.grown(margin + 2 * request.width) & world);
        if (!attempt.gatherObstacles(mostObstacles))
            break;
        const auto result = attempt.run();
        if (const auto* route = std::get_if<Route>(&result))
            return *route;
        if (std::get<RouteGrid::Reach>(result) == RouteGrid::Reach::Sealed)
            break;
    }
    return std::nullopt;
}

std::optional<Route> squeezedRoute(const Level& level, const Room& from, const Room& to) {
    std::optional<std::pair<Cell, Cell>> closest;
    for (const Box& a : from.area.boxes()) {
        for (const Box& b : to.area.boxes()) {
            const Cell start = a.nearest(b.origin());
            if (!closest || stepsBetween(a, b) < stepsBetween(closest->first, closest->second))
                closest.emplace(start, b.nearest(start));
        }
    }
    if (!closest)
        return std::nullopt;
    const auto [start, end] = *closest;
    for (const Cell bend : {Cell{end.x, start.y}, Cell{start.x, end.y}}) {
        Route route{.walled = false};
        if (bend != start)
            route.legs.push_back(
                {Box::spanning(start + headingOf(bend - start), bend), headingOf(bend - start)});
        if (bend != end)
            route.legs.push_back({Box::spanning(bend, end + headingOf(bend - end)), headingOf(end - bend)});
        // Rooms in line have no bend, and their one leg has to stop short of both.
        if (route.legs.size() == 1)
            route.legs.front().box = Box::spanning(start, end).grown(axisOf(route.legs.front().heading), -1);
        const auto blocked = [&](const Route::Leg& leg) {
            return leg.box.empty() || level.rooms().any(leg.box);
        };
        if (!route.legs.empty() && std::ranges::none_of(route.legs, blocked))
            return route;
    }
    return std::nullopt;
}

} // namespace undercroft
