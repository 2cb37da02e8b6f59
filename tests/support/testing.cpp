#include "support/testing.h"

#include "formats/level_file.h"
#include "layout/reroute.h"
#include "model/catalogue.h"
#include "model/floor.h"
#include "text/names.h"
#include "text/problems.h"

#include <QFile>

namespace undercroft {
namespace {

std::optional<Door> drawnDoor(char symbol) {
    switch (symbol) {
    case '+': return Door{};
    case 'R': return Door{.kind = DoorKind::Locked, .key = Word("red")};
    case 'M': return Door{.kind = DoorKind::Locked, .key = Word("small")};
    case '?': return Door{.kind = DoorKind::Secret};
    case '}': return Door{.kind = DoorKind::OneWay, .dir = Direction::East};
    case '{': return Door{.kind = DoorKind::OneWay, .dir = Direction::West};
    default: return std::nullopt;
    }
}

std::optional<Item> drawnItem(char symbol) {
    static const std::map<char, std::pair<const char*, const char*>> legend{
        {'@', {"start", ""}}, {'>', {"exit", ""}},   {'K', {"key", "red"}}, {'S', {"key", "small"}},
        {'$', {"chest", ""}}, {'O', {"pillar", ""}}, {'*', {"gold", ""}}};
    const auto found = legend.find(symbol);
    if (found == legend.end())
        return std::nullopt;
    return Item{.kind = Word(found->second.first), .key = Word(found->second.second)};
}

void addDrawnHallway(Level& level, const std::map<Cell, char>& owners, Cell first) {
    Hallway hallway{.id = HallwayId("h" + std::to_string(level.hallways().size() + 1))};
    std::set<RoomId> ends;
    for (std::vector<Cell> todo{first}; !todo.empty();) {
        const Cell cell = todo.back();
        todo.pop_back();
        if (const Room* room = level.rooms().at(cell))
            ends.insert(room->id);
        else if (owners.contains(cell) && !hallway.area.contains(cell)) {
            hallway.area = hallway.area | Area(Box(cell));
            for (const Direction direction : directions)
                todo.push_back(cell + direction);
        }
    }
    hallway.from = *ends.begin();
    hallway.to = *ends.rbegin();
    level.put(hallway);
}

} // namespace

Level drawn(std::initializer_list<std::string_view> rows) {
    std::vector<std::pair<Cell, char>> symbols;
    for (int y = 0; const std::string_view row : rows) {
        for (int x = 0; x < std::ssize(row); ++x)
            if (row[x] != ' ')
                symbols.emplace_back(Cell{x, y}, row[x]);
        ++y;
    }
    const std::map<Cell, char> written(symbols.begin(), symbols.end());
    std::map<Cell, char> owners = written;
    for (const auto& [cell, symbol] : symbols)
        for (const Direction direction : directions)
            if (const auto near = written.find(cell + direction);
                drawnItem(symbol) && near != written.end() && std::islower(near->second))
                owners[cell] = near->second;

    Level level;
    for (const auto& [cell, owner] : owners) {
        const RoomId id(std::string(1, owner));
        const Room* room = level.rooms().find(id);
        if (std::islower(owner))
            level.put(Room{.id = id, .area = (room ? room->area : Area()) | Area(Box(cell))});
    }
    for (const auto& [cell, symbol] : symbols) {
        if (!isFloor(level, cell))
            addDrawnHallway(level, owners, cell);
        if (std::optional<Door> door = drawnDoor(symbol)) {
            door->id = DoorId("d" + std::to_string(level.doors().size() + 1));
            door->hallway = level.hallways().at(cell)->id;
            door->box = Box(cell);
            level.put(*door);
        } else if (std::optional<Item> item = drawnItem(symbol)) {
            item->id = ItemId("i" + std::to_string(level.items().size() + 1));
            item->at = cell;
            level.put(*item);
        }
    }
    return level;
}

Level roomsAt(std::initializer_list<Box> boxes) {
    Level level;
    for (char id = 'a'; const Box& box : boxes)
        level.put(Room{.id = RoomId(std::string(1, id++)), .area = Area(box)});
    return level;
}

QString faultIn(const Level& level) {
    for (const Room& room : level.rooms().all())
        if (room.area.empty() || level.rooms().any(room.bounds(), [&](const Room& other) {
                return other.id != room.id && other.area.intersects(room.area);
            }))
            return "room " + toQString(room.id) + " is empty or overlaps another";
    for (const Hallway& hallway : level.hallways().all()) {
        if (!level.rooms().find(hallway.from) || !level.rooms().find(hallway.to))
            return "hallway " + toQString(hallway.id) + " names a missing room";
        if (!hallway.broken() && !fits(level, hallway))
            return "hallway " + toQString(hallway.id) + " does not fit";
    }
    for (const Door& door : level.doors().all()) {
        const Hallway* hallway = level.hallways().find(door.hallway);
        if (!hallway || (!hallway->broken() && !(Area(door.box) - hallway->area).empty()))
            return "door " + toQString(door.id) + " is off its hallway";
    }
    for (const Item& item : level.items().all()) {
        const Found<Item> here = level.items().in(Box(item.at));
        const auto chests =
            std::ranges::count_if(here, [](const Item* other) { return other->kind == "chest"; });
        if (!isFloor(level, item.at) || doorAt(level, item.at) ||
            (here.size() > 1 && (here.size() > 2 || chests != 1)))
            return "item " + toQString(item.id) + " is off the floor or on something";
    }
    for (const RoomPair& pair : level.header().keptApart)
        if (!level.rooms().find(pair.first) || !level.rooms().find(pair.second))
            return "kept_apart names a missing room";
    return {};
}

QString faultInLayout(const Level& level) {
    if (QString fault = faultIn(level); !fault.isEmpty())
        return fault;

    for (const Room& room : level.rooms().all()) {
        const Area walls = room.area.grown(1);
        if (level.rooms().any(walls.bounds(), [&](const Room& other) {
                return other.id != room.id && other.area.intersects(walls);
            }))
            return "room " + toQString(room.id) + " has no wall";
        const auto grazes = [&](const Hallway& way) {
            return way.from != room.id && way.to != room.id && way.area.touches(room.area);
        };
        if (level.hallways().any(walls.bounds(), grazes))
            return "a hallway grazes room " + toQString(room.id);
    }
    const std::int64_t cells = Area(floorBoxes(level, limits::world())).cellCount();
    if (std::ssize(floodFrom(level, level.rooms().all().front().area.centre())) != cells)
        return "the floor is in pieces";
    return {};
}

QString faultInPlay(const Level& level) {
    if (const Report report = check(level); !report.problems.empty())
        return ProblemText::of(level, report.problems.front());
    for (const Item& item : level.items().all())
        if (!item.zone.empty() && isBulky(level, item.kind) &&
            level.hallways().any(item.bounds().grown(1),
                                 [&](const Hallway& way) { return way.area.touches(item.bounds()); }))
            return "item " + toQString(item.id) + " stands before a door";
    return {};
}

std::set<Cell> floodFrom(const Level& level, Cell from, const std::function<bool(const Door&)>& shut) {
    std::set<Cell> reached{from};
    std::vector<Cell> todo{from};
    for (std::size_t i = 0; i < todo.size(); ++i) {
        for (const Direction direction : directions) {
            const Cell next = todo[i] + direction;
            const Door* door = shut ? doorAt(level, next) : nullptr;
            if (!reached.contains(next) && isFloor(level, next) && !(door && shut(*door)))
                reached.insert(todo.emplace_back(next));
        }
    }
    return reached;
}

QString saved(const Level& level) {
    return toQString(levelText(level));
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}

char* toString(const Box& box) {
    return toString(Area(box));
}

char* toString(const Cell& cell) {
    return QTest::toString(QPoint(cell.x, cell.y));
}

char* toString(const Area& area) {
    JsonWriter out;
    out.value(area);
    return qstrdup(out.take().c_str());
}

} // namespace undercroft
