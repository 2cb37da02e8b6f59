#include "generate/rerolls.h"

#include "check/check.h"
#include "generate/gates.h"
#include "layout/jostle.h"
#include "layout/rejoin.h"
#include "layout/reroute.h"
#include "model/catalogue.h"
#include "model/floor.h"
#include "zones/populate.h"

namespace undercroft {
namespace {

int lockCount(const Level& level) {
    std::set<Word> names = keyNamesIn(level);
    names.erase(Word(smallKey));
    return static_cast<int>(names.size());
}

/// A small key of the generator's goes when its lock has gone.
void dropSpareSmallKeys(Level& result, const Level& level) {
    const auto isSmall = [](const auto& thing) { return thing.key == smallKey; };
    const auto surplus = [&](const Level& in) {
        return std::ranges::count_if(in.items().all(), isSmall) -
               std::ranges::count_if(in.doors().all(), isSmall);
    };
    for (const Item& item : level.items().all())
        if (isSmall(item) && !isPinnedAt(level, item.at) &&
            surplus(result) > std::max<std::int64_t>(0, surplus(level)))
            result.erase(item.id);
}

/// Builds with every room and hallway held as if pinned, except those in `replaced`, which go.
Generated buildRound(const Level& level, const Ids<Room>& replaced, Order order, Cancel cancel) {
    Level held = level;
    for (const Room& room : level.rooms().all())
        if (!room.pinned && !replaced.contains(room.id))
            held.change(room.id, [](Room& changed) { changed.pinned = true; });
    held = pinnedPartOf(held);
    Ids<Hallway> loose;
    for (const Hallway& hallway : held.hallways().all())
        if (!hallway.pinned)
            loose.insert(hallway.id);
    for (const HallwayId& id : loose)
        held.change(id, [](Hallway& hallway) { hallway.pinned = true; });

    order.locks = lockCount(level);
    order.shortcuts = shortcutsAmong(level, held);
    Generated result = build(held, std::move(order), cancel);
    for (const Room& room : level.rooms().all())
        if (!room.pinned && !replaced.contains(room.id))
            result.level.change(room.id, [](Room& changed) { changed.pinned = false; });
    for (const HallwayId& id : loose)
        result.level.change(id, [](Hallway& hallway) { hallway.pinned = false; });
    dropSpareSmallKeys(result.level, level);
    return result;
}

/// Takes away the named locks that are the generator's, with their keys. Their doors stay, as plain doors.
void removeLocks(Level& level) {
    const Level before = level;
    std::set<Word> kept{Word(smallKey), Word()};
    for (const Door& door : before.doors().all())
        if (door.edited || before[door.hallway].pinned)
            kept.insert(door.key);
    for (const Item& item : before.items().all())
        if (!item.key.empty() && isPinnedAt(before, item.at))
            kept.insert(item.key);
    for (const Door& door : before.doors().all())
        if (!kept.contains(door.key))
            level.put(Door{.id = door.id, .hallway = door.hallway, .box = door.box});
    for (const Item& item : before.items().all()) {
        if (kept.contains(item.key))
            continue;
        if (item.kind == kinds::key)
            level.erase(item.id);
        else
            level.change(item.id, [](Item& exit) { exit.key = {}; });
    }
}

} // namespace

Generated rerollRooms(const Level& level, const Ids<Room>& rooms, const std::string& seed, Cancel cancel) {
    Ids<Room> replaced;
    Box region;
    int count = 0;
    for (const RoomId& id : rooms) {
        if (level[id].pinned)
            continue;
        replaced.insert(id);
        region = region | level[id].bounds();
        count += level[id].kind == RoomKind::Room ? 1 : 0;
    }
    if (count == 0)
        return {level, roomCount(level)};
    return buildRound(level, replaced,
                      {.rooms = count,
                       .loops = (count * level.recipe().loops + 50) / 100,
                       .region = region.grown(1),
                       .seed = seed},
                      cancel);
}

Generated addRooms(const Level& level, int count, const std::string& seed, Cancel cancel) {
    const int reach = squareRoot(std::int64_t{count}) * (level.recipe().maxSize + 4) + level.recipe().maxSize;
    const Box region = (floorBounds(level) | Box(floorBounds(level).centre())).grown(reach);
    Generated result = buildRound(
        level, {},
        {.rooms = count, .loops = (count * level.recipe().loops + 50) / 100, .region = region, .seed = seed},
        cancel);
    result.level.editHeader().recipe.rooms =
        std::clamp(roomCount(result.level), recipeNumbers[0].least, recipeNumbers[0].most);
    return result;
}

Level rerollHallways(const Level& level, const std::string& seed, Cancel cancel) {
    if (level.rooms().empty())
        return level;
    Level bare = level;
    removeLocks(bare);
    Selection doomed;
    int loops = 0;
    for (const Hallway& hallway : level.hallways().all()) {
        if (isKept(level, hallway))
            continue;
        doomed.add(hallway.id);
        loops += hallway.primary ? 0 : 1;
    }
    withContents(bare, doomed).forEach([&](const auto& id) { bare.erase(id); });
    Level result = build(bare,
                         {.loops = loops,
                          .locks = lockCount(level),
                          .shortcuts = shortcutsAmong(level, bare),
                          .seed = seed},
                         cancel)
                       .level;
    for (const Room& room : level.rooms().all())
        result.put(room);
    dropSpareSmallKeys(result, level);
    for (const Zone& zone : level.zones().all())
        if (zone.scope == Scope::Hallways)
            runZone(result, zone.id);
    return result;
}

Level rerollLocks(const Level& level, const std::string& seed, Cancel cancel) {
    constexpr int attempts = 20;
    if (level.rooms().empty())
        return level;
    Level open = level;
    removeLocks(open);
    const int wanted =
        level.recipe().locks == Recipe::automatic ? std::max(2, lockCount(level)) : level.recipe().locks;
    const Outline outline(open, RoomGraph(open));
    const Level kept = pinnedPartOf(open);
    const bool wasSound = isSound(open, cancel);
    int fitted = 0;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        cancel.check();
        Level result = open;
        result.editHeader().recipe.seed = seed + '/' + std::to_string(attempt);
        fitted = addLocks(result, outline, kept, wanted, level.recipe().locks != Recipe::automatic);
        result.editHeader().recipe.seed = level.recipe().seed;
        if (fitted >= level.recipe().locks && (!wasSound || isSound(result, cancel)))
            return result;
    }
    throw Impossible(Impossible::Cause::LocksDoNotFit, fitted);
}

void spread(Level& level, int percent, Cancel cancel) {
    const Level before = level;
    const Cell middle = floorBounds(level).centre();
    std::vector<const Room*> rooms;
    for (const Room& room : before.rooms().all())
        if (!room.pinned)
            rooms.push_back(&room);
    // Those in front go first, and make space for the rest.
    std::ranges::stable_sort(rooms, {}, [&](const Room* room) {
        return stepsBetween(room->bounds().centre(), middle) * -std::int64_t{percent};
    });
    for (const Room* room : rooms) {
        cancel.check();
        const Offset out = room->bounds().centre() - middle;
        const Offset wanted{static_cast<int>(std::int64_t{out.dx} * percent / 100),
                            static_cast<int>(std::int64_t{out.dy} * percent / 100)};
        const int steps = std::min(16, std::max(std::abs(wanted.dx), std::abs(wanted.dy)));
        for (int step = steps; step > 0; --step) {
            const Offset by{wanted.dx * step / steps, wanted.dy * step / steps};
            const Box box = room->bounds() + by;
            if (limits::world().contains(box) &&
                !level.rooms().any(box.grown(1), [&](const Room& other) { return other.id != room->id; }) &&
                !level.hallways().any(box.grown(1), [](const Hallway& hallway) { return hallway.pinned; })) {
                shiftRoom(level, before, room->id, by);
                break;
            }
        }
    }
    followRooms(level, before, {}, cancel);
    rejoin(level, before, cancel);
}

} // namespace undercroft
