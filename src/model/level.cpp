#include "model/level.h"

namespace undercroft {
namespace {

template <class Thing>
Found<Thing> linkedTo(const Links<Thing>& links, const Word& owner) {
    Found<Thing> found;
    for (auto it = links.lowerBound(owner); it != links.end() && it->key.owner == owner; ++it)
        found.push_back(it->value);
    return found;
}

boost::container::small_vector<Word, 3> ownersOf(const Hallway* hallway) {
    boost::container::small_vector<Word, 3> owners;
    if (!hallway)
        return owners;
    owners.push_back(hallway->from);
    if (hallway->to != hallway->from)
        owners.push_back(hallway->to);
    if (hallway->broken())
        owners.emplace_back();
    return owners;
}

} // namespace

Found<Hallway> Level::hallwaysOf(const RoomId& room) const {
    return linkedTo(hallwaysByRoom_, room);
}

Found<Door> Level::doorsOf(const HallwayId& hallway) const {
    return linkedTo(doorsByHallway_, hallway);
}

Found<Hallway> Level::brokenHallways() const {
    return linkedTo(hallwaysByRoom_, {});
}

template <class Thing>
void Level::replace(const Id<Thing>& id, Shared<Thing> fresh) {
    const Thing* thing = fresh.get();
    const Shared<Thing> old = std::get<Table<Thing>>(tables_).replace(id, std::move(fresh));
    if constexpr (std::is_same_v<Thing, Hallway> || std::is_same_v<Thing, Door>)
        relink(old.get(), thing);
}

template void Level::replace(const RoomId&, Shared<Room>);
template void Level::replace(const HallwayId&, Shared<Hallway>);
template void Level::replace(const DoorId&, Shared<Door>);
template void Level::replace(const ItemId&, Shared<Item>);
template void Level::replace(const ZoneId&, Shared<Zone>);
template void Level::replace(const TerrainId&, Shared<Terrain>);

void Level::relink(const Hallway* old, const Hallway* fresh) {
    for (const Word& owner : ownersOf(old))
        hallwaysByRoom_.erase({owner, old->id});
    for (const Word& owner : ownersOf(fresh))
        hallwaysByRoom_.put({owner, fresh->id}, fresh);
}

void Level::relink(const Door* old, const Door* fresh) {
    if (old)
        doorsByHallway_.erase({old->hallway, old->id});
    if (fresh)
        doorsByHallway_.put({fresh->hallway, fresh->id}, fresh);
}

} // namespace undercroft
