#include "edit/zones.h"

#include "edit/pins.h"
#include "edit/refused.h"
#include "model/contents.h"
#include "zones/populate.h"

namespace undercroft {

Rule starterRule() {
    return {.kinds = {{Word("gold"), 1}}};
}

ZoneId addZone(Level& level, Scope scope, const Area& area, Random& ids) {
    ZoneId id = level.freshId<Zone>(ids);
    level.put(Zone{.id = id, .scope = scope, .rules = {starterRule()}});
    changeZone(level, id, [&](Zone& zone) { zone.area = area; });
    return id;
}

void changeZone(Level& level, const ZoneId& id, const std::function<void(Zone&)>& change) {
    Zone zone = level[id];
    change(zone);
    if (zone.scope != Scope::Area)
        zone.area = {};
    else if (zone.area.empty() || !limits::world().contains(zone.bounds()))
        throw Refused(zone.area.empty() ? Refused::Cause::TooSmall : Refused::Cause::NoSpace);
    if (zone == level[id])
        return;
    level.put(zone);
    claim(level, id);
    if (const Found<Room> rooms = level.rooms().in(zone.bounds());
        rooms.size() == 1 && contentsOf(level, *rooms.front()).contains(id))
        claim(level, RoomId(rooms.front()->id));
    runZone(level, id);
}

} // namespace undercroft
