#include "edit/terrain.h"

#include "edit/pins.h"

namespace undercroft {

void layWater(Level& level, const Box& box, bool dries, Random& ids) {
    const Level before = level;
    const auto layOn = [&](const auto& floor) {
        Terrain water{.id = level.freshId<Terrain>(ids), .details = Shared(Details{.name = Terrain::water})};
        before.terrain().forEachIn(floor.bounds(), [&](const Terrain& old) {
            if (old.isWater() && (old.area - floor.area).empty())
                water = old;
        });
        const Area changed = dries ? water.area - Area(box) : water.area | (floor.area & Area(box));
        if (std::exchange(water.area, changed) == changed)
            return;
        if (changed.empty())
            level.erase(water.id);
        else
            level.put(water);
        claim(level, floor.id);
    };
    before.rooms().forEachIn(box, layOn);
    before.hallways().forEachIn(box, layOn);
}

} // namespace undercroft
