// The hallways that can be crossed without opening a way round a gate.
#pragma once

#include "model/level.h"

namespace undercroft {

/// The hallways reached from some rooms without passing a gate. The search is made on first use and stops
/// some hundreds of rooms out; what it has not reached counts as outside, which is the safe answer.
class Ward {
public:
    Ward(const Level& level, std::vector<RoomId> rooms) : level_(level), rooms_(std::move(rooms)) {}

    bool contains(const Hallway& hallway);

private:
    const Level& level_;
    std::vector<RoomId> rooms_;
    std::optional<std::set<HallwayId>> hallways_;
};

} // namespace undercroft
