#include "layout/ward.h"

#include "model/floor.h"

namespace undercroft {

bool Ward::contains(const Hallway& hallway) {
    constexpr std::size_t mostRooms = 300;
    if (!hallways_) {
        hallways_.emplace();
        std::set<RoomId> seen(rooms_.begin(), rooms_.end());
        for (std::size_t i = 0; i < rooms_.size() && i < mostRooms; ++i) {
            for (const Hallway* way : level_.hallwaysOf(rooms_[i])) {
                if (hallways_->contains(way->id) || hasGate(level_, way->id))
                    continue;
                hallways_->insert(way->id);
                if (const RoomId& next = way->otherEnd(rooms_[i]); seen.insert(next).second)
                    rooms_.push_back(next);
            }
        }
    }
    return hallways_->contains(hallway.id);
}

} // namespace undercroft
