// Placing and moving items by hand. Each of these pins what it touches, and may throw Refused.
#pragma once

#include "edit/refused.h"
#include "model/selection.h"

namespace undercroft {

/// Why an item of this kind may not go on the cell. A cell takes one item, or a chest and one that it holds.
std::optional<Refused::Cause> objectionTo(const Level& level, const Word& kind, Cell cell);

/// Gives the item a fresh id. A level has one start, so placing another moves it.
ItemId placeItem(Level& level, Item item, Random& ids);

/// A chest takes what it holds with it.
void moveItems(Level& level, Ids<Item> items, Offset by);

void setItemKind(Level& level, const ItemId& id, const Word& kind);

} // namespace undercroft
