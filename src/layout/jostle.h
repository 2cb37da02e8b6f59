// Moves rooms with their contents, and pushes aside the rooms that they crowd.
#pragma once

#include "base/cancel.h"
#include "model/contents.h"

namespace undercroft {

/// Moves the rooms as one, and lets the level follow: contents go with them, rooms in the way are jostled
/// aside, and hallways are rerouted. Pinned things never give way, so there the rooms settle in the nearest
/// free place. Returns the motion that they really made.
Motion moveRooms(Level& level, const Ids<Room>& rooms, Motion motion);
/// The same, for one who has roomsWithContents() already.
Motion moveGroup(Level& level, const Selection& group, Motion motion, Cancel cancel = {});

/// Pushes aside every unpinned room that has no wall between itself and one of `fixed`, and so on outwards.
/// Contents are taken from `before`. Hallways are left for followRooms().
void jostle(Level& level, const Level& before, const Ids<Room>& fixed);

/// Puts the room and its contents `by` away from where they were in `before`, and does no more.
void shiftRoom(Level& level, const Level& before, const RoomId& id, Offset by);

/// The least offset that leaves a wall between the boxes and every room that `counts`, and every pinned
/// hallway. `movers` and their hallways are no obstacle. Nothing, if none is found within a budget.
std::optional<Offset> nearestFreeOffset(const Level& level, std::span<const Box> boxes,
                                        const Ids<Room>& movers,
                                        const std::function<bool(const Room&)>& counts);

/// How far boxes of floor have to shift to be clear of what is pinned. Where they would bury a great many
/// rooms, which could only be pushed far from home, they go beside the level instead.
std::optional<Offset> settlingOffset(const Level& level, std::span<const Box> boxes, const Ids<Room>& movers);

/// How far the area has to go this way to leave a wall round what is pinned, other than `movers` and their
/// hallways.
Offset slideClear(const Level& level, const Area& area, const Ids<Room>& movers, Direction heading);

/// The part of the area that leaves a wall round what is pinned, other than `movers` and their hallways.
Area clearOfPinned(const Level& level, Area area, const Ids<Room>& movers);

} // namespace undercroft
