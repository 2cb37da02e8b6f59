#include "generate/styles.h"
#include "model/floor.h"

namespace undercroft {

void classicRooms(Groundwork& work) {
    const int clearance = work.recipe().hallwayWidth + 2;
    const std::int64_t pitch = (work.sides().least + work.sides().most) / 2 + clearance;
    const std::int64_t rooms = work.roomsLeft + std::ssize(work.level.rooms());
    const Box map = work.mapOf(rooms * pitch * pitch * (260 - work.recipe().density) / 100);
    while (work.roomsLeft > 0 && (work.stakeAnywhere(map, clearance) || work.stakeAnywhere(map, 1))) {
    }
}

} // namespace undercroft
