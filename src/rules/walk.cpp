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

bool isSolid(const Level& level, Cell cell) {
    return !isFloor(level, cell) ||
           level.items().any(Box(cell), [](const Item& item) { return kindOf(item.kind).solid; });
}

bool opposes(const Door* door, Direction direction) {
    return door && door->kind == DoorKind::OneWay && door->dir != direction;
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

std::optional<Walk> beginWalk(const Level& level) {
    const Item* start = firstItem(level, kinds::start);
    if (!start || isSolid(level, start->at))
        return std::nullopt;
    return Walk{.at = start->at};
}

StepResult step(const Level& level, Walk& walk, Direction direction) {
    const Cell there = walk.at + direction;
    if (walk.won || isSolid(level, there))
        return {Outcome::Blocked, {}};
    const Door* door = doorAt(level, there);
    if (opposes(door, direction) || opposes(doorAt(level, walk.at), direction))
        return {Outcome::WrongWay, {}};
    const bool closed = door && !walk.openDoors.contains(door->id);
    if (closed && door->kind == DoorKind::Locked && !walk.keys.contains(door->key))
        return {Outcome::Locked, door->key};

    ++walk.moves;
    if (const Item* chest = closedChestAt(level, walk, there)) {
        walk.openChests.insert(chest->id);
        return {Outcome::OpenedChest, {}};
    }
    walk.at = there;
    StepResult result = closed ? openDoor(walk, *door) : StepResult{Outcome::Moved, {}};
    for (const Item* item : level.items().in(Box(there)))
        result = stepOn(walk, *item).value_or(result);
    return result;
}

bool isShowing(const Level& level, const Walk& walk, const Item& item) {
    return !walk.taken.contains(item.id) &&
           (item.kind == kinds::chest || !closedChestAt(level, walk, item.at));
}

} // namespace undercroft
