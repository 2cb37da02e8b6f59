// How far rooms are from each other by way of their hallways.
#pragma once

#include "layout/islands.h"

namespace undercroft {

/// The rooms and the hallways that are not broken, by RoomList index.
class RoomGraph {
public:
    struct Way {
        int to;
        int length; ///< From the middle of one room to the middle of the other, roughly.
        const Hallway* hallway;
    };

    /// The level must outlive the graph, with its hallways unchanged.
    explicit RoomGraph(const Level& level);

    const RoomList& rooms() const { return rooms_; }
    std::span<const Way> waysFrom(int room) const { return {ways_[room].data(), ways_[room].size()}; }

    /// The rooms that can be reached from `first`, nearest first.
    std::vector<int> byDistanceFrom(int first) const;

private:
    RoomList rooms_;
    std::vector<boost::container::small_vector<Way, 4>> ways_;
};

} // namespace undercroft
