#include "edit/items.h"

#include "edit/pins.h"
#include "model/catalogue.h"
#include "model/floor.h"

namespace undercroft {
namespace {

void putByHand(Level& level, const Item& item) {
    if (const auto objection = objectionTo(level, item.kind, item.at))
        throw Refused(*objection);
    level.put(item);
    claim(level, item.id);
}

Item takeUp(Level& level, const ItemId& id) {
    claim(level, id);
    Item item = level[id];
    level.erase(id);
    return item;
}

} // namespace

std::optional<Refused::Cause> objectionTo(const Level& level, const Word& kind, Cell cell) {
    if (!isFloor(level, cell))
        return Refused::Cause::NotFloor;
    const Found<Item> here = level.items().in(Box(cell));
    const auto holds = [&](const Word& outer, const Word& inner) {
        return outer == kinds::chest && fitsInChest(level, inner);
    };
    if (doorAt(level, cell) || here.size() > 1 ||
        (here.size() == 1 && !holds(here[0]->kind, kind) && !holds(kind, here[0]->kind)))
        return Refused::Cause::CellTaken;
    return std::nullopt;
}

ItemId placeItem(Level& level, Item item, Random& ids) {
    if (const Item* start = item.kind == kinds::start ? firstItem(level, kinds::start) : nullptr) {
        const Cell to = item.at;
        item = takeUp(level, ItemId(start->id));
        item.at = to;
    } else {
        item.id = level.freshId<Item>(ids);
    }
    putByHand(level, item);
    return item.id;
}

void moveItems(Level& level, Ids<Item> items, Offset by) {
    if (by == Offset{})
        return;
    for (const ItemId& id : Ids<Item>(items))
        if (level[id].kind == kinds::chest)
            for (const Item* held : level.items().in(level[id].bounds()))
                items.insert(held->id);
    std::vector<Item> inHand;
    for (const ItemId& id : items)
        inHand.push_back(takeUp(level, id));
    for (Item& item : inHand) {
        item.at = item.at + by;
        putByHand(level, item);
    }
}

void setItemKind(Level& level, const ItemId& id, const Word& kind) {
    Item item = takeUp(level, id);
    if (kind == kinds::start && firstItem(level, kinds::start))
        throw Refused(Refused::Cause::SecondStart);
    if (std::exchange(item.kind, kind) != kind)
        item.key = kind == kinds::key ? Word(keyColours.front()) : Word();
    putByHand(level, item);
}

} // namespace undercroft
