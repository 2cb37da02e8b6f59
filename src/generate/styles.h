// The styles of layout. Each adds rooms round whatever the level already holds; the later stages are shared.
#pragma once

#include "base/cancel.h"
#include "model/selection.h"

namespace undercroft {

/// Where a room first fell, and how far it was pushed from there.
struct Push {
    Box from;
    Offset by;
};

/// What a style works with.
struct Groundwork {
    Level& level;
    Cell middle;
    Box bounds; ///< No room may lie outside.
    int roomsLeft = 0;
    Random random;
    Cancel cancel;
    Ids<Room> closed; ///< Rooms that must not be given more hallways.
    std::vector<Push> pushes;
    std::vector<Room> staked;
    SpatialIndex<int> stakes; ///< The bounds of each of those.

    const Recipe& recipe() const { return level.recipe(); }
    /// The sides that a room can have. No room is narrower than a hallway.
    Range sides() const;
    /// At the origin.
    Box randomBox();
    /// A rectangle, or by the recipe's shares a round, octagonal, L, T or cross shape that fills the box.
    Area randomShape(const Box& box);
    /// Whether the box is within bounds, with this many cells between it and all floor.
    bool isClear(const Box& box, int clearance) const;
    /// Calls `test` with boxes that cover all floor and staked ground in the window, until it returns true.
    template <class Test>
    bool anyTaken(const Box& window, Test test) const {
        const auto inFloor = [&](const auto& thing) { return std::ranges::any_of(thing.area.boxes(), test); };
        return stakes.any(window, [&](const Box& box, int /*index*/) { return test(box); }) ||
               level.rooms().any(window, inFloor) || level.hallways().any(window, inFloor);
    }
    /// Makes a room at once, for a style that joins its rooms as it goes.
    RoomId add(Area area);
    /// Claims the ground for a room, which makeStakedRooms() makes.
    void stake(Area area, RoomKind kind = RoomKind::Room);
    /// In order of place; see drawId().
    void makeStakedRooms();
    /// Tries random places within `map`, for ever smaller rooms. False if none is found.
    bool stakeAnywhere(const Box& map, int clearance);
    /// A box of about this many cells round the middle, half again as wide as it is tall, within bounds.
    Box mapOf(std::int64_t cells) const;
};

/// Exact, since IEEE square roots are correctly rounded and these numbers fit in a double.
int squareRoot(std::int64_t value);

/// Random rooms in a blob, jostled apart. It also places the rooms that another style has no space for.
void scatterRooms(Groundwork& work);
/// Rooms at random on a bounded map, with space for long corridors.
void classicRooms(Groundwork& work);
/// A floor plan, cut up again and again.
void bspRooms(Groundwork& work);
/// Rings of rooms, with their hallways and a pattern on each.
void cyclicRooms(Groundwork& work);

} // namespace undercroft
