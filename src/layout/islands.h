// Which rooms reach each other.
#pragma once

#include "base/disjoint_sets.h"
#include "model/level.h"
#include "model/selection.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace undercroft {

/// Numbers a level's rooms from 0, for algorithms that keep something for each.
class RoomList {
public:
    /// By id.
    explicit RoomList(const Level& level);
    /// Those that reach into the window, by place: work that goes through them in turn finds its neighbours
    /// in the processor's cache.
    RoomList(const Level& level, const Box& window);

    int size() const { return static_cast<int>(rooms_.size()); }
    const Room& operator[](int index) const { return *rooms_[index]; }
    int indexOf(const RoomId& id) const { return indexes_.at(id); }
    bool contains(const RoomId& id) const { return indexes_.contains(id); }

private:
    void add(const Room& room);

    Table<Room> table_; ///< Keeps the rooms alive.
    std::vector<const Room*> rooms_;
    boost::unordered_flat_map<RoomId, int, Word::Hash> indexes_;
};

/// Whether floor may meet other floor anywhere but at the two ends of a hallway. Looking for that takes a
/// while.
enum class Contacts : std::uint8_t { None, Unknown };

/// Three partitions of a RoomList. The sets also have members past the rooms, which stand for hallways.
struct Connections {
    /// The `ignored` hallways join nothing.
    Connections(const Level& level, const RoomList& rooms, Contacts contacts = Contacts::Unknown,
                const Ids<Hallway>& ignored = {});

    /// Whether a new hallway between the two would open no way round a gate.
    bool mayJoin(int a, int b) const { return wards.together(a, b) || !intended.together(a, b); }
    /// Records a new hallway with no gate.
    void join(int a, int b);

    DisjointSets islands;  ///< By the floor alone: crossing hallways and touching rooms count.
    DisjointSets intended; ///< The islands there would be if no hallway were broken.
    DisjointSets wards;    ///< As `intended`, but parted at every hallway with a gate.
};

enum class IslandsBy : std::uint8_t { Hallways, Adjacency };

struct Islands {
    std::vector<int> ofRoom; ///< By RoomList index. Island 0 has the most rooms.
    int count = 0;
};

Islands findIslands(const Level& level, const RoomList& rooms, IslandsBy by);

/// Numbers the sets that hold the first `roomCount` members.
Islands numberIslands(const DisjointSets& sets, int roomCount);

} // namespace undercroft
