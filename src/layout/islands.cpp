#include "layout/islands.h"

#include "layout/adjacency.h"

#include <boost/unordered/unordered_flat_set.hpp>

namespace undercroft {

RoomList::RoomList(const Level& level) : table_(level.rooms()) {
    rooms_.reserve(level.rooms().size());
    indexes_.reserve(level.rooms().size());
    for (const Room& room : table_.all())
        add(room);
}

RoomList::RoomList(const Level& level, const Box& window) : table_(level.rooms()) {
    const Found<Room> rooms = table_.in(window);
    rooms_.reserve(rooms.size());
    indexes_.reserve(rooms.size());
    for (const Room* room : rooms)
        add(*room);
}

void RoomList::add(const Room& room) {
    indexes_.emplace(room.id, size());
    rooms_.push_back(&room);
}

Connections::Connections(const Level& level, const RoomList& rooms, Contacts contacts,
                         const Ids<Hallway>& ignored)
    : islands(level.rooms().size() + level.hallways().size()), intended(islands), wards(islands) {
    struct Member {
        int index;
        bool gated;
    };
    const auto meet = [&](Member a, Member b) {
        islands.unite(a.index, b.index);
        intended.unite(a.index, b.index);
        if (!a.gated && !b.gated)
            wards.unite(a.index, b.index);
    };
    const auto meetRooms = [&](Member member, const Area& area) {
        for (const Room* room : level.rooms().in(area.bounds().grown(1)))
            if (&room->area != &area && room->area.touches(area))
                meet(member, {rooms.indexOf(room->id), false});
    };

    for (int i = 0; i < rooms.size() && contacts == Contacts::Unknown; ++i)
        meetRooms({i, false}, rooms[i].area);

    boost::unordered_flat_map<const Hallway*, Member> seen;
    seen.reserve(contacts == Contacts::None ? 0 : level.hallways().size());
    boost::unordered_flat_set<HallwayId, Word::Hash> gated;
    for (const Door& door : level.doors().all())
        if (door.isGate())
            gated.insert(door.hallway);
    for (const Hallway& hallway : level.hallways().all()) {
        if (ignored.contains(hallway.id))
            continue;
        const Member member{rooms.size() + static_cast<int>(seen.size()), gated.contains(hallway.id)};
        const int from = rooms.indexOf(hallway.from);
        const int to = rooms.indexOf(hallway.to);
        intended.unite(from, to);
        if (!member.gated)
            wards.unite(from, to);
        if (contacts == Contacts::None) {
            islands.unite(from, to);
            continue;
        }
        meetRooms(member, hallway.area);
        for (const Hallway* other : level.hallways().in(hallway.bounds().grown(1)))
            if (const auto earlier = seen.find(other);
                earlier != seen.end() && other->area.touches(hallway.area))
                meet(member, earlier->second);
        seen.emplace(&hallway, member);
    }
}

void Connections::join(int a, int b) {
    islands.unite(a, b);
    intended.unite(a, b);
    wards.unite(a, b);
}

Islands findIslands(const Level& level, const RoomList& rooms, IslandsBy by) {
    if (by == IslandsBy::Hallways)
        return numberIslands(Connections(level, rooms).islands, rooms.size());
    DisjointSets sets(level.rooms().size());
    for (int i = 0; i < rooms.size(); ++i)
        for (const Neighbour& neighbour : neighboursOf(level, rooms[i]))
            sets.unite(i, rooms.indexOf(neighbour.room->id));
    return numberIslands(sets, rooms.size());
}

Islands numberIslands(const DisjointSets& sets, int roomCount) {
    std::vector<int> numberOfRoot(sets.size(), -1);
    std::vector<int> sizes(roomCount);
    Islands islands{std::vector<int>(roomCount)};
    for (int i = 0; i < roomCount; ++i) {
        int& number = numberOfRoot[sets.find(i)];
        if (number < 0)
            number = islands.count++;
        ++sizes[number];
        islands.ofRoom[i] = number;
    }
    const int largest = static_cast<int>(std::ranges::max_element(sizes) - sizes.begin());
    for (int& island : islands.ofRoom)
        if (island == 0 || island == largest)
            island = largest - island;
    return islands;
}

} // namespace undercroft
