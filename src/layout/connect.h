// Adds the hallways that join islands. None of this moves a room.
#pragma once

#include "base/cancel.h"
#include "layout/islands.h"
#include "layout/route.h"
#include "model/selection.h"

namespace undercroft {

enum class Manner : std::uint8_t {
    Direct, ///< Straight between adjacent rooms wherever that will do.
    Elbows, ///< From the middle of one room to the middle of another, with one bend.
};

struct JoinPlan {
    Manner manner = Manner::Direct;
    Ids<Room> closed;       ///< These are joined to only if nothing else will do.
    Ids<Hallway> shortcuts; ///< These do not count as joining their rooms.
    bool varied = false;    ///< The seed, and not only the distance, decides which rooms are joined.
    Box within = limits::world();
};

/// Joins all islands that can be joined without opening a way round a gate or bringing back a deleted
/// hallway. Returns what is known of contacts afterwards.
Contacts connectRooms(Level& level, const JoinPlan& plan, Contacts contacts, Cancel cancel = {});

/// Reroutes the hallways that no longer fit, then joins the islands.
void recompute(Level& level, Cancel cancel = {});

/// Joins those rooms of a part of the level that could reach each other, without passing a gate, as it was
/// before.
void restoreWays(Level& level, const Level& part, const Level& partBefore, Cancel cancel);

enum class Doors : std::uint8_t {
    Usual,  ///< One door, in the first room's wall.
    Varied, ///< Doors, arches or neither, by chance.
};

/// Lays a new hallway along the route, with plain doors. Ids and doors are drawn from the stream.
HallwayId addHallway(Level& level, Hallway hallway, const Route& route, Random& random, Doors doors);

} // namespace undercroft
