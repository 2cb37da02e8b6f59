#include "layout/implant.h"

#include "model/catalogue.h"
#include "model/floor.h"

namespace undercroft {

Selection implant(Level& level, const Level& piece, const Motion& motion, Random& ids) {
    for (const auto& own : piece.header().kinds)
        if (!level.header().kinds.contains(own.first))
            level.editHeader().kinds.insert(own);
    const bool hasStart = firstItem(piece, kinds::start) && firstItem(level, kinds::start);

    std::map<Word, Word> renamed;
    const auto rename = [&]<class Thing>(Id<Thing>& id) { id = Id<Thing>(renamed[id].text()); };
    Selection added;
    forEachThingType([&]<class Thing> {
        for (const Thing& original : piece.table<Thing>().all()) {
            Thing thing = moved(original, motion);
            thing.id = level.freshId<Thing>(ids);
            renamed[original.id] = thing.id;
            if constexpr (std::is_same_v<Thing, Hallway>) {
                rename(thing.from);
                rename(thing.to);
            } else if constexpr (std::is_same_v<Thing, Door>) {
                rename(thing.hallway);
            } else if constexpr (std::is_same_v<Thing, Zone>) {
                thing.generated = false;
            } else if constexpr (std::is_same_v<Thing, Item>) {
                if (hasStart && thing.kind == kinds::start)
                    continue;
                rename(thing.zone);
            }
            added.add(thing.id);
            level.put(std::move(thing));
        }
    });
    return added;
}

} // namespace undercroft
