#include "editor/tools/picking.h"

#include "editor/scene/selection_marks.h"
#include "model/catalogue.h"
#include "model/floor.h"

namespace undercroft {
namespace {

double distanceTo(const QLineF& line, QPointF point) {
    const QPointF along = line.p2() - line.p1();
    const double share =
        QPointF::dotProduct(point - line.p1(), along) / std::max(1e-9, QPointF::dotProduct(along, along));
    return QLineF(point, line.pointAt(std::clamp(share, 0.0, 1.0))).length();
}

} // namespace

std::vector<ThingId> thingsAt(const Workspace& workspace, const Pointer& pointer) {
    constexpr double leastPixels = 5;
    const Level& level = workspace.level();
    const Box cell(pointer.cell);
    std::vector<ThingId> found;
    const auto add = [&]<class Thing>(const Found<Thing>& things) {
        if (workspace.layers().canPick<Thing>())
            for (const Thing* thing : things | std::views::reverse)
                found.emplace_back(thing->id);
    };
    if (1 / pointer.pixel >= leastPixels) {
        add(inDrawingOrder(level, level.items().in(cell)));
        add(standingDoors(level, cell));
    }
    Found<Hallway> hallways = level.hallways().in(cell);
    for (const Hallway* broken : level.brokenHallways())
        if (distanceTo(lineOf(level, *broken), pointer.at) <= leastPixels * pointer.pixel)
            hallways.push_back(broken);
    add(level.rooms().in(cell));
    add(hallways);
    add(level.zones().in(cell));
    add(level.terrain().in(cell));
    return found;
}

Selection thingsWithin(const Workspace& workspace, const Box& box) {
    Selection selection;
    forEachThingType([&]<class Thing> {
        if (workspace.layers().canPick<Thing>())
            workspace.level().table<Thing>().forEachIn(box, [&](const Thing& thing) {
                if (box.contains(thing.bounds()))
                    selection.add(thing.id);
            });
    });
    return selection;
}

/// Zones that cover the whole level have no place on the map, so they are not picked with it.
Selection everythingPickable(const Workspace& workspace) {
    Selection all;
    forEachThingType([&]<class Thing> {
        if (workspace.layers().canPick<Thing>())
            for (const Thing& thing : workspace.level().table<Thing>().all())
                if (!std::is_same_v<Thing, Zone> || !thing.bounds().empty())
                    all.add(thing.id);
    });
    return all;
}

} // namespace undercroft
