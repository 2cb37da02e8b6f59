// The rules of movement: one step of play.
#pragma once

#include "model/level.h"

#include <map>
#include <set>

namespace undercroft {

/// All that a walk has changed. The level itself is never touched.
struct Walk {
    Cell at;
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
std::optional<Walk> beginWalk(const Level& level);

/// A blocked move changes nothing, and neither does any move after the win.
StepResult step(const Level& level, Walk& walk, Direction direction);

/// Whether the item can be seen: it has not been taken, and no closed chest hides it.
bool isShowing(const Level& level, const Walk& walk, const Item& item);

} // namespace undercroft
