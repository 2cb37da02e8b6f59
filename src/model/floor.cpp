#include "model/floor.h"

namespace undercroft {

bool hasFloorIn(const Level& level, const Box& box) {
    return level.rooms().any(box) || level.hallways().any(box);
}

std::vector<Box> floorBoxes(const Level& level, const Box& window) {
    std::vector<Box> boxes;
    const auto collect = [&](const auto& thing) {
        std::ranges::copy_if(thing.area.boxes(), std::back_inserter(boxes),
                             [&](const Box& box) { return box.intersects(window); });
        return false;
    };
    level.rooms().any(window, collect);
    level.hallways().any(window, collect);
    return boxes;
}

std::int64_t floorCellCount(const Level& level) {
    return cellCountOf(floorBoxes(level, limits::world()));
}

Box floorBounds(const Level& level) {
    Box bounds;
    for (const Room& room : level.rooms().all())
        bounds = bounds | room.bounds();
    for (const Hallway& hallway : level.hallways().all())
        bounds = bounds | hallway.bounds();
    return bounds;
}

Found<Door> standingDoors(const Level& level, const Box& window) {
    Found<Door> doors = level.doors().in(window);
    const auto fallen =
        std::ranges::remove_if(doors, [&](const Door* door) { return level[door->hallway].broken(); });
    doors.erase(fallen.begin(), fallen.end());
    return doors;
}

const Door* doorAt(const Level& level, Cell cell) {
    const Found<Door> doors = standingDoors(level, Box(cell));
    return doors.empty() ? nullptr : doors.front();
}

Axis passageOf(const Level& level, const Door& door) {
    if (door.box.width() != door.box.height())
        return door.box.width() < door.box.height() ? Axis::X : Axis::Y;
    const auto open = [&](Direction side) { return hasFloorIn(level, door.box.beyond(side)) ? 1 : 0; };
    const int eastWest = open(Direction::East) + open(Direction::West);
    return eastWest >= open(Direction::North) + open(Direction::South) ? Axis::X : Axis::Y;
}

bool hasGate(const Level& level, const HallwayId& hallway) {
    return std::ranges::any_of(level.doorsOf(hallway), &Door::isGate);
}

Found<Item> itemsOn(const Level& level, const Area& area) {
    Found<Item> items;
    for (const Box& box : area.boxes())
        std::ranges::copy(level.items().in(box), std::back_inserter(items));
    return items;
}

const Item* firstItem(const Level& level, std::string_view kind) {
    const Word wanted(kind);
    for (const Item& item : level.items().all())
        if (item.kind == wanted)
            return &item;
    return nullptr;
}

std::optional<Cell> nearestFreeCell(const Level& level, const Area& area, Cell wanted) {
    Area rest = area;
    while (!rest.empty()) {
        const Cell cell = rest.nearest(wanted);
        if (!level.items().at(cell) && !doorAt(level, cell))
            return cell;
        rest = rest - Area(Box(cell));
    }
    return std::nullopt;
}

std::optional<Cell> nearestFreeCell(const Level& level, Cell wanted) {
    for (int reach = 8; reach <= 8 * limits::coordinate; reach *= 4) {
        Found<Room> rooms = level.rooms().in(Box(wanted).grown(reach));
        std::ranges::stable_sort(
            rooms, {}, [&](const Room* room) { return stepsBetween(room->area.nearest(wanted), wanted); });
        for (const Room* room : rooms)
            if (const std::optional<Cell> cell = nearestFreeCell(level, room->area, wanted))
                return cell;
    }
    return std::nullopt;
}

bool isKept(const Level& level, const Hallway& hallway) {
    return hallway.pinned || (level[hallway.from].pinned && level[hallway.to].pinned);
}

bool isPinnedAt(const Level& level, Cell cell) {
    const Room* room = level.rooms().at(cell);
    return room ? room->pinned : level.hallways().any(Box(cell), [&](const Hallway& hallway) {
        return isKept(level, hallway);
    });
}

int roomCount(const Level& level) {
    return static_cast<int>(std::ranges::count(level.rooms().all(), RoomKind::Room, &Room::kind));
}

} // namespace undercroft
