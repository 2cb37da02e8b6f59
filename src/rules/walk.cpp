#include "rules/walk.h"

#include "model/catalogue.h"
#include "model/floor.h"

namespace undercroft {
namespace {

const Item* closedChestAt(const Level& level, const Walk& walk, Cell cell) {
    for (const Item* item : level.items().in(Box(cell)))
        if (item->kind == kinds::chest && !walk.openChests.contains(item->id))
            return item;
    return nullptr;
}

StepResult openDoor(Walk& walk, const Door& door) {
    walk.openDoors.insert(door.id);
    if (door.kind != DoorKind::Locked)
        return {door.kind == DoorKind::Secret ? Outcome::FoundSecret : Outcome::Moved, {}};
    if (door.key == smallKey && --walk.keys[door.key] == 0)
        walk.keys.erase(door.key);
    return {Outcome::Unlocked, door.key};
}

std::optional<StepResult> stepOn(Walk& walk, const Item& item) {
    if (item.kind == kinds::key && walk.taken.insert(item.id).second) {
        ++walk.keys[item.key];
        return StepResult{Outcome::TookKey, item.key};
    }
    if (item.kind == kinds::exit) {
        walk.won = item.key.empty() || walk.keys.contains(item.key);
        return StepResult{walk.won ? Outcome::Won : Outcome::ExitLocked, item.key};
    }
    return std::nullopt;
}

} // namespace

std::optional<Walk> beginWalk(const Board& board) {
    const Item* start = firstItem(board.level(), kinds::start);
    if (!start || !board.isOpen(board.spotAt(start->at)))
        return std::nullopt;
    Walk walk{.at = start->at, .spot = board.spotAt(start->at)};
    for (const Word& key : board.level().header().arrivesWith)
        ++walk.keys[key];
    return walk;
}

std::optional<StepResult> obstacleTo(const Board& board, const Walk& walk, Spot from, Direction direction) {
    const auto gateAt = [&](Spot spot) {
        return board.has(spot, mark::gate) ? doorAt(board.level(), board.cellOf(spot)) : nullptr;
    };
    const Spot to = board.next(from, direction);
    if (!board.isOpen(to))
        return StepResult{Outcome::Blocked, {}};
    const Door* gate = gateAt(to);
    if (opposes(gate, direction) || opposes(gateAt(from), direction))
        return StepResult{Outcome::WrongWay, {}};
    if (gate && gate->kind == DoorKind::Locked && !walk.openDoors.contains(gate->id) &&
        !walk.keys.contains(gate->key))
        return StepResult{Outcome::Locked, gate->key};
    return std::nullopt;
}

StepResult step(const Board& board, Walk& walk, Direction direction) {
    if (walk.won)
        return {Outcome::Blocked, {}};
    if (const std::optional<StepResult> obstacle = obstacleTo(board, walk, walk.spot, direction))
        return *obstacle;

    ++walk.moves;
    const Level& level = board.level();
    const Cell there = walk.at + direction;
    const Spot spot = board.next(walk.spot, direction);
    if (const Item* chest = board.has(spot, mark::chest) ? closedChestAt(level, walk, there) : nullptr) {
        walk.openChests.insert(chest->id);
        return {Outcome::OpenedChest, {}};
    }
    walk.at = there;
    walk.spot = spot;
    const Door* door = board.has(spot, mark::door) ? doorAt(level, there) : nullptr;
    StepResult result =
        door && !walk.openDoors.contains(door->id) ? openDoor(walk, *door) : StepResult{Outcome::Moved, {}};
    if (board.has(spot, mark::goal))
        for (const Item* item : level.items().in(Box(there)))
            result = stepOn(walk, *item).value_or(result);
    return result;
}

bool isShowing(const Level& level, const Walk& walk, const Item& item) {
    return !walk.taken.contains(item.id) &&
           (item.kind == kinds::chest || !closedChestAt(level, walk, item.at));
}

} // namespace undercroft
