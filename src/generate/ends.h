// The start, the exit and the order of the rooms between them.
#pragma once

#include "layout/room_graph.h"

namespace undercroft {

/// Adds a start or an exit, unless the level has one, as far from the other as may be. It goes into a pinned
/// room only if there is no other.
std::optional<ItemId> placeEnd(Level& level, const RoomGraph& graph, std::string_view kind, Random& ids);

enum class Renumbering : std::uint8_t { All, Unpinned };

/// Numbers rooms from 1 in the order of the tree, passing over numbers that stay in use.
void numberRooms(Level& level, const RoomList& rooms, const RoomTree& tree, Renumbering which);

/// Numbers all rooms in the order that a player would come to them.
void renumber(Level& level);

} // namespace undercroft
