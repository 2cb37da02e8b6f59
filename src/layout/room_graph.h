// Rooms and the ways between them, as a graph.
#pragma once

#include "layout/islands.h"

namespace undercroft {

/// The shortest ways from one room to all that it reaches. The vectors are by RoomList index.
struct RoomTree {
    std::vector<int> order;  ///< Nearest first.
    std::vector<int> parent; ///< -1 for the root, and for rooms that it does not reach.
    std::vector<std::int64_t> distance;
    std::vector<int> hops;
    /// The hallway from the parent, if there is no other way from the parent's side to this room's.
    std::vector<const Hallway*> bridge;
    /// Behind a bridge that has a secret door or a small lock, so nothing that is needed belongs here.
    std::vector<bool> hidden;
};

/// A snapshot: it stays as it is when the level changes. Broken hallways are no way.
class RoomGraph {
public:
    explicit RoomGraph(const Level& level, Contacts contacts = Contacts::Unknown);

    const RoomList& rooms() const { return rooms_; }
    int wayCount(int room) const { return static_cast<int>(ways_[room].size()); }
    RoomTree treeFrom(int root) const;

    /// The room that holds the first item of this kind, or else room 0.
    int roomOf(const Level& level, std::string_view kind) const;

private:
    struct Way {
        int to;
        int length; ///< From the middle of one room to the middle of the other, roughly.
        int number;
        const Hallway* hallway; ///< Null where floor simply touches other floor.
    };

    void addWay(const RoomId& from, const RoomId& to, const Hallway* hallway);
    void addContacts();

    Level level_;
    RoomList rooms_;
    std::vector<boost::container::small_vector<Way, 4>> ways_;
    int wayTotal_ = 0;
};

} // namespace undercroft
