// The generator's locks, keys and secret doors, and the roles that rooms get from them.
#pragma once

#include "layout/room_graph.h"
#include "model/selection.h"

namespace undercroft {

/// Tags that the generator gives to rooms, for zones to aim at.
namespace roles {
inline constexpr std::string_view start = "start";
inline constexpr std::string_view boss = "boss";
inline constexpr std::string_view treasure = "treasure";
inline constexpr std::string_view secret = "secret";
inline constexpr std::string_view danger = "danger";
} // namespace roles

/// A pinned room is left as it is.
void tagRoom(Level& level, const RoomId& id, std::string_view tag);

/// Makes the hallway's door at this end into the gate, or hangs one there. A one-way door leads away from the
/// end.
bool hangGate(Level& level, const HallwayId& id, const RoomId& end, Door gate, Random& ids);

/// The rooms as a tree from the start, which the stages after connecting share.
struct Outline {
    Outline(const Level& level, RoomGraph roomGraph);

    RoomGraph graph;
    RoomTree tree;
    int exit;

    const RoomList& rooms() const { return graph.rooms(); }
};

/// Makes the level have `wanted` differently named locks, counting those that it has, or as many as fit. Each
/// goes on a bridge or on the exit, and its key into a room that the earlier keys open, so the level stays
/// sound. Nothing in `kept` is changed. With `strict`, keys may share a room. Returns how many there are.
int addLocks(Level& level, const Outline& outline, const Level& kept, int wanted, bool strict);

/// Gives a key to each lock that has lost its own, in a room that can be reached without it.
void addMissingKeys(Level& level);

/// Tags the rooms, and hides some dead ends behind secret doors. Returns the dead ends that should stay so.
Ids<Room> assignRoles(Level& level, const Outline& outline, const Level& kept);

} // namespace undercroft
