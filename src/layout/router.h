// Finds a course for a hallway that keeps a wall between itself and all other floor.
#pragma once

#include "layout/route.h"
#include "model/level.h"

#include <functional>

namespace undercroft {

/// How hard to look. Budgets are in obstacles, never in time, so that results repeat.
enum class Effort : std::uint8_t { Gesture, Thorough };

struct RouteRequest {
    const Room* from = nullptr;
    const Room* to = nullptr;
    int width = 1;
    std::span<const Cell> waypoints; ///< See Hallway::waypoints. Those that are blocked are passed over.
    /// Which hallways the route may cross at right angles. None, if unset.
    std::function<bool(const Hallway&)> mayCross;
    Effort effort = Effort::Thorough;
    Box within = limits::world();
};

/// Between facing sides, as near the middle of their overlap as there is room for.
std::optional<Route> straightRoute(const Level& level, const RouteRequest& request);

/// From the middle of one room to the middle of the other with one bend, setting out along `first` if it can.
std::optional<Route> elbowRoute(const Level& level, const RouteRequest& request, Axis first);

std::optional<Route> windingRoute(const Level& level, const RouteRequest& request);

/// The shortest way, one cell wide, that enters no room. It may run along other floor.
std::optional<Route> squeezedRoute(const Level& level, const Room& from, const Room& to);

/// Whether a waypoint here says where to pierce the room's wall.
bool isInWall(const Room& room, Cell cell);

} // namespace undercroft
