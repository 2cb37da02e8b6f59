// The course of a hallway from one room to another.
#pragma once

#include "geometry/area.h"

#include <vector>

namespace undercroft {

/// How far along a hallway something is: 0 at its `from` room and `wholeWay` at its `to` room.
using Progress = int;
inline constexpr Progress wholeWay = 10'000;

/// A slice across a hallway, where a door can stand.
struct Doorway {
    Box box;
    Direction heading; ///< Towards the `to` room.
    Progress progress;
};

struct Route {
    /// A straight run. Consecutive legs share the square at their bend.
    struct Leg {
        Box box;
        Direction heading;
    };

    boost::container::small_vector<Leg, 3> legs;
    bool walled = true; ///< Both mouths have a wall on each side.

    Area area() const;
    /// The legs added up, so a bend counts twice.
    std::int64_t length() const;

    /// The slice in the wall of a room, at 0 or `wholeWay`. There is none where a bend lies in the wall.
    std::optional<Doorway> mouth(Progress end) const;

    /// In order, from the wall of one room to the wall of the other. Bends have none, and long legs only
    /// some.
    std::vector<Doorway> doorways() const;
};

} // namespace undercroft
