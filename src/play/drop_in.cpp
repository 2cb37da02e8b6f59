#include "play/drop_in.h"

#include "check/check.h"
#include "model/catalogue.h"
#include "play/game.h"

namespace undercroft {

std::optional<Walk> walkFrom(const Board& board, Cell from) {
    const std::optional<Cell> cell = nearestOpenCell(board, from);
    if (!cell)
        return std::nullopt;
    Walk walk = beginWalk(board).value_or(Walk());
    walk.at = *cell;
    walk.spot = board.spotAt(*cell);
    const Regions regions(board);
    const std::set<Word> keys = keysNeeded(regions)[regions.nodeOf(walk.spot)].value_or(std::set<Word>());
    for (const Word& key : keys)
        walk.keys[key] = std::max(1, walk.keys[key]);
    for (const Item& item : board.level().items().all())
        if (item.kind == kinds::key && item.key != smallKey && keys.contains(item.key))
            walk.taken.insert(item.id);
    return walk;
}

} // namespace undercroft
