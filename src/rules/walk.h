// The rules of movement: one step of play.
#pragma once

#include "rules/board.h"

#include <map>
#include <set>

namespace undercroft {

/// All that a walk has changed. The level itself is never touched.
struct Walk {
    Cell at;
    Spot spot = 0;
    std::map<Word, int> keys; ///< How many of each are held; never zero.
    std::set<ItemId> taken;
    std::set<ItemId> openChests;
    std::set<DoorId> openDoors;
    int moves = 0;
    bool won = false;
};

enum class Outcome : std::uint8_t {
    Moved,
    TookKey,
    Unlocked,
    FoundSecret,
    OpenedChest,
    ExitLocked, ///< Moved onto an exit without its key.
    Won,
    Blocked,
    Locked,
    WrongWay,
};

struct StepResult {
    Outcome outcome;
    Word key; ///< The key that was taken, used or missed.
};

/// Nothing if the level has no start on its floor.
std::optional<Walk> beginWalk(const Board& board);

/// A blocked move changes nothing, and neither does any move after the win.
StepResult step(const Board& board, Walk& walk, Direction direction);

/// What would stop the step, if anything. It does not take it.
std::optional<StepResult> obstacleTo(const Board& board, const Walk& walk, Spot from, Direction direction);

/// Whether the door, if there is one, cannot be entered or left in this direction.
inline bool opposes(const Door* door, Direction direction) {
    return door && door->kind == DoorKind::OneWay && door->dir != direction;
}

/// Whether the item can be seen: it has not been taken, and no closed chest hides it.
bool isShowing(const Level& level, const Walk& walk, const Item& item);

} // namespace undercroft
