#include "formats/in/cell_plan.h"

#include "formats/in/floor_plan.h"

namespace undercroft {

void CellPlan::build(Level& level, Random& ids, QStringList& notices) const {
    FloorPlan plan;
    for (const Room& room : rooms) {
        Room described = room;
        for (const Area& piece : room.area.pieces())
            plan.add({.area = piece, .role = FloorPlan::Role::Room, .room = std::exchange(described, {})});
    }
    const auto isFloor = [&](Cell cell) { return passages.contains(cell) || plan.pieceAt(cell); };

    // Doors that stand side by side are one wide door.
    for (const auto& [cell, door] : doors) {
        Box box(cell);
        for (const Direction along : {Direction::East, Direction::South}) {
            const auto passesAcross = [&](Cell at) {
                return doors.contains(at) && isFloor(at + clockwise(along)) &&
                       isFloor(at + opposite(clockwise(along)));
            };
            for (Cell next = cell + along;
                 box.span(across(axisOf(along))).length() == 1 && passesAcross(cell) && passesAcross(next);
                 next = next + along)
                box = box | Box(next);
        }
        plan.add({.area = Area(box), .role = FloorPlan::Role::Doorway, .door = door});
    }
    std::vector<Box> junctions;
    for (const Cell cell : passages)
        if (!doors.contains(cell) &&
            std::ranges::count_if(directions, [&](Direction side) { return isFloor(cell + side); }) != 2)
            junctions.emplace_back(cell);
    for (const Area& junction : Area(junctions).pieces())
        plan.add({.area = junction, .role = FloorPlan::Role::Room, .room = {.kind = RoomKind::Corridor}});
    for (const Cell cell : passages)
        plan.add({.area = Area(Box(cell))});
    for (const Cell cell : passages)
        for (const Direction side : directions)
            if (const std::optional<int> neighbour = plan.pieceAt(cell + side))
                plan.link(*plan.pieceAt(cell), *neighbour);
    plan.build(level, ids, notices);
}

} // namespace undercroft
