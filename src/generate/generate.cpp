#include "generate/generate.h"

#include "generate/ends.h"
#include "layout/connect.h"
#include "model/floor.h"

namespace undercroft {
namespace {

Level pinnedPartOf(const Level& level) {
    Level kept;
    kept.editHeader() = level.header();
    const auto keep = [&](const auto& thing) {
        kept.put(thing);
        for (const Item* item : itemsOn(level, thing.area))
            kept.put(*item);
    };
    for (const Room& room : level.rooms().all())
        if (room.pinned)
            keep(room);
    const auto isKept = [&](const RoomId& id) { return kept.rooms().find(id) != nullptr; };
    for (const Hallway& hallway : level.hallways().all()) {
        if (!isKept(hallway.from) || !isKept(hallway.to))
            continue;
        keep(hallway);
        for (const Door* door : level.doorsOf(hallway.id))
            kept.put(*door);
    }
    std::erase_if(kept.editHeader().keptApart,
                  [&](const RoomPair& pair) { return !isKept(pair.first) || !isKept(pair.second); });
    return kept;
}

} // namespace

Generated regenerate(const Level& level, Cancel cancel) {
    const Recipe& recipe = level.recipe();
    if (std::ranges::find(styles, recipe.style) == styles.end())
        throw Impossible(Impossible::Cause::UnknownStyle);
    if (recipe.minSize > recipe.maxSize)
        throw Impossible(Impossible::Cause::SizesReversed);
    Generated result{.level = pinnedPartOf(level)};
    result.keptRooms = roomCount(result.level);
    if (result.keptRooms > recipe.rooms)
        throw Impossible(Impossible::Cause::TooManyPinned, result.keptRooms);

    const int fresh = recipe.rooms - result.keptRooms;
    result.pushes = scatterRooms(result.level, fresh, cancel);
    connectRooms(result.level, (fresh * recipe.loops + 50) / 100, cancel);
    Random ids{recipe.seed, "ends"};
    placeEnds(result.level, ids);
    numberRooms(result.level, Renumbering::Unpinned);
    return result;
}

Level generate(const Recipe& recipe, Cancel cancel) {
    Level blank;
    blank.editHeader().recipe = recipe;
    return regenerate(blank, cancel).level;
}

} // namespace undercroft
