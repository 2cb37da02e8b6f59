#include "text/names.h"

#include "model/catalogue.h"

#include <map>

namespace undercroft {
namespace {

/// The translation of the entry, or the name itself if it is one of the designer's own.
QString lookUp(const std::map<std::string_view, const char*>& table, std::string_view name) {
    const auto found = table.find(name);
    return found == table.end() ? toQString(name) : Names::tr(found->second);
}

} // namespace

QString Names::of(const Room& room) {
    if (!room.details->name.empty())
        return toQString(room.details->name);
    if (room.number)
        return tr("Room %1").arg(*room.number);
    const Cell at = room.bounds().origin();
    return (room.kind == RoomKind::Corridor ? tr("Corridor at %1, %2") : tr("Room at %1, %2"))
        .arg(at.x)
        .arg(at.y);
}

QString capitalised(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

QString listOf(std::span<const std::string_view> names) {
    QStringList list;
    for (const std::string_view name : names)
        list << toQString(name);
    return list.join(u", ");
}

QString Names::of(const Level& level, const ThingId& id) {
    const auto withKey = [](const QString& name, const Word& key) {
        return key.empty() ? name : tr("%1 (%2)").arg(name, ofKey(key));
    };
    const auto usualName = [&]<class Thing>(const Thing& thing) {
        if constexpr (std::is_same_v<Thing, Room>)
            return of(thing);
        else if constexpr (std::is_same_v<Thing, Hallway>)
            return tr("Hallway %1 – %2").arg(of(level[thing.from]), of(level[thing.to]));
        else if constexpr (std::is_same_v<Thing, Door>)
            return thing.kind == DoorKind::Locked ? tr("Locked door (%1)").arg(ofKey(thing.key))
                                                  : ofDoorKind(thing.kind);
        else if constexpr (std::is_same_v<Thing, Item>)
            return thing.kind == kinds::key ? capitalised(ofKey(thing.key))
                                            : withKey(ofKind(level, thing.kind), thing.key);
        else if constexpr (std::is_same_v<Thing, Zone>)
            return of(level, thing);
        else
            return tr("Terrain");
    };
    return std::visit(
        [&](const auto& own) {
            return level[own].details->name.empty() ? usualName(level[own])
                                                    : toQString(level[own].details->name);
        },
        id);
}

QString Names::of(const Level& level, const Zone& zone) {
    if (!zone.details->name.empty())
        return toQString(zone.details->name);
    static const std::map<std::string_view, const char*> usual{{"z1-treasure", QT_TR_NOOP("Treasure rooms")},
                                                               {"z2-boss", QT_TR_NOOP("The last room")},
                                                               {"z3-danger", QT_TR_NOOP("Dangerous rooms")},
                                                               {"z4-monsters", QT_TR_NOOP("Monsters")},
                                                               {"z5-loot", QT_TR_NOOP("Loot")},
                                                               {"z6-traps", QT_TR_NOOP("Hallway traps")},
                                                               {"z7-decor", QT_TR_NOOP("Decor")}};
    if (usual.contains(zone.id.text()))
        return lookUp(usual, zone.id.text());
    KindTable kinds;
    for (const Rule& rule : zone.rules)
        if (kinds.size() < 2)
            kinds.insert(rule.kinds.begin(), rule.kinds.end());
    const Found<Room> under = level.rooms().in(zone.bounds());
    const QString what = kinds.empty() ? tr("Nothing") : of(level, kinds);
    switch (zone.scope) {
    case Scope::Area:
        return tr("%1 in %2")
            .arg(what, ofPlace(level, under.empty() ? zone.area.centre() : under.front()->area.centre()));
    case Scope::Rooms: return tr("%1 in every room").arg(what);
    case Scope::Hallways: return tr("%1 in every hallway").arg(what);
    case Scope::Tagged: return tr("%1 in rooms tagged %2").arg(what, toQString(zone.tag));
    }
    return {};
}

QString Names::of(const Level& level, const KindTable& kinds) {
    QStringList names;
    for (const auto& [kind, weight] : kinds)
        names << ofKind(level, kind);
    return names.join(u", ");
}

QString Names::amountOf(const Rule& rule) {
    QString count = rule.count.least == rule.count.most
                        ? QString::number(rule.count.least)
                        : tr("%1–%2").arg(rule.count.least).arg(rule.count.most);
    switch (rule.amount) {
    case Amount::Count: return count;
    case Amount::PerRoom: return tr("%1 a room").arg(count);
    case Amount::Density: return tr("%L1%").arg(rule.count.least / 100.0);
    }
    return {};
}

QString Names::of(const Level& level, const Rule& rule) {
    return tr("%1: %2, %3").arg(of(level, rule.kinds), amountOf(rule), of(rule.where));
}

QString Names::of(Where where) {
    return QStringList{tr("anywhere"),      tr("open floor"),   tr("against a wall"),  tr("in a corner"),
                       tr("in a dead end"), tr("in a hallway"), tr("across a hallway")}
        .at(static_cast<int>(where));
}

QString Names::of(Measure measure) {
    return QStringList{tr("Solution"), tr("Loops"), tr("Dead ends"), tr("Backtracking"), tr("Size")}.at(
        static_cast<int>(measure));
}

QString Names::of(Temper temper) {
    return QStringList{tr("Rusher"), tr("Explorer"), tr("Cautious")}.at(static_cast<int>(temper));
}

QString Names::ofPlace(const Level& level, Cell cell) {
    if (const Room* room = level.rooms().at(cell))
        return of(*room);
    const Hallway* hallway = level.hallways().at(cell);
    if (!hallway)
        return tr("%1, %2").arg(cell.x).arg(cell.y);
    return hallway->details->name.empty()
               ? tr("the hallway between %1 and %2").arg(of(level[hallway->from]), of(level[hallway->to]))
               : of(level, hallway->id);
}

QString Names::ofKind(const Level& level, const Word& kind) {
    if (const std::string& own = kindOf(level, kind).details.name; !own.empty())
        return toQString(own);
    static const std::map<std::string_view, const char*> table{
        {"start", QT_TR_NOOP("Start")},
        {"exit", QT_TR_NOOP("Way down")},
        {"entrance", QT_TR_NOOP("Entrance")},
        {"key", QT_TR_NOOP("Key")},
        {"chest", QT_TR_NOOP("Chest")},
        {"gold", QT_TR_NOOP("Gold")},
        {"health", QT_TR_NOOP("Health")},
        {"spikes", QT_TR_NOOP("Spikes")},
        {"rat", QT_TR_NOOP("Rat")},
        {"bat", QT_TR_NOOP("Bat")},
        {"slime", QT_TR_NOOP("Slime")},
        {"spider", QT_TR_NOOP("Spider")},
        {"goblin", QT_TR_NOOP("Goblin")},
        {"ghost", QT_TR_NOOP("Ghost")},
        {"pillar", QT_TR_NOOP("Pillar")},
        {"column", QT_TR_NOOP("Column")},
        {"torch", QT_TR_NOOP("Torch")},
        {"skeleton", QT_TR_NOOP("Skeleton")},
        {"barrel", QT_TR_NOOP("Barrel")},
        {"rubble", QT_TR_NOOP("Rubble")},
        {"mushroom", QT_TR_NOOP("Mushrooms")},
    };
    return lookUp(table, kind.text());
}

QString Names::ofDoorKind(DoorKind kind) {
    switch (kind) {
    case DoorKind::Arch: return tr("Arch");
    case DoorKind::Door: return tr("Door");
    case DoorKind::Secret: return tr("Secret door");
    case DoorKind::Locked: return tr("Locked door");
    case DoorKind::OneWay: return tr("One-way door");
    }
    return {};
}

QString Names::ofKey(const Word& key) {
    static const std::map<std::string_view, const char*> table{
        {"red", QT_TR_NOOP("red key")},       {"green", QT_TR_NOOP("green key")},
        {"blue", QT_TR_NOOP("blue key")},     {"yellow", QT_TR_NOOP("yellow key")},
        {"purple", QT_TR_NOOP("purple key")}, {"orange", QT_TR_NOOP("orange key")},
        {"small", QT_TR_NOOP("small key")},   {"", QT_TR_NOOP("key")},
    };
    return table.contains(key.text()) ? lookUp(table, key.text()) : tr("“%1” key").arg(toQString(key));
}

QString Names::ofPreset(std::string_view preset) {
    static const std::map<std::string_view, const char*> table{{"usual", QT_TR_NOOP("The Usual")},
                                                               {"one-shot", QT_TR_NOOP("One-Shot")},
                                                               {"catacombs", QT_TR_NOOP("Catacombs")},
                                                               {"old-school", QT_TR_NOOP("Old School")},
                                                               {"keep", QT_TR_NOOP("Keep")},
                                                               {"temple", QT_TR_NOOP("Temple")},
                                                               {"great-halls", QT_TR_NOOP("Great Halls")}};
    return lookUp(table, preset);
}

QString Names::ofStyle(std::string_view style) {
    static const std::map<std::string_view, const char*> table{{"scatter", QT_TR_NOOP("Scatter")},
                                                               {"classic", QT_TR_NOOP("Classic")},
                                                               {"bsp", QT_TR_NOOP("Floor plan")},
                                                               {"cyclic", QT_TR_NOOP("Cyclic")}};
    return lookUp(table, style);
}

QString Names::ofNumber(const RecipeNumber& number) {
    static const std::map<std::string_view, const char*> table{
        {"rooms", QT_TR_NOOP("Rooms")},
        {"min_size", QT_TR_NOOP("Smallest side")},
        {"max_size", QT_TR_NOOP("Largest side")},
        {"density", QT_TR_NOOP("Density")},
        {"loops", QT_TR_NOOP("Loops")},
        {"max_gap", QT_TR_NOOP("Max gap")},
        {"hallway_width", QT_TR_NOOP("Hallway width")},
        {"locks", QT_TR_NOOP("Locks")},
        {"depth", QT_TR_NOOP("Depth")},
        {"round_rooms", QT_TR_NOOP("Round rooms")},
        {"jagged_rooms", QT_TR_NOOP("L, T and cross")},
        {"dead_ends", QT_TR_NOOP("Dead ends")},
        {"secrets", QT_TR_NOOP("Secret doors")},
        {"map_width", QT_TR_NOOP("Map width")},
        {"map_height", QT_TR_NOOP("Map height")},
    };
    return lookUp(table, number.name);
}

QString Names::helpFor(const RecipeNumber& number) {
    static const std::map<std::string_view, const char*> table{
        {"rooms", QT_TR_NOOP("How many rooms the level has.")},
        {"min_size", QT_TR_NOOP("The shortest side of a room, in cells.")},
        {"max_size", QT_TR_NOOP("The longest side of a room, in cells.")},
        {"density", QT_TR_NOOP("How tightly rooms are packed.")},
        {"loops", QT_TR_NOOP("Extra hallways for each hundred rooms.")},
        {"max_gap", QT_TR_NOOP("How many cells apart two rooms can be and still count as adjacent.")},
        {"hallway_width", QT_TR_NOOP("The width of hallways, in cells.")},
        {"locks", QT_TR_NOOP("How many differently named locks there are.")},
        {"depth", QT_TR_NOOP("Which floor of the dungeon this is. Deeper floors are harder.")},
        {"round_rooms", QT_TR_NOOP("The percentage of rooms that are round or octagonal.")},
        {"jagged_rooms", QT_TR_NOOP("The percentage of rooms that are L, T or cross shaped.")},
        {"dead_ends", QT_TR_NOOP("The percentage of dead ends that loops leave alone.")},
        {"secrets", QT_TR_NOOP("The percentage of dead ends and loops that get a secret door.")},
        {"map_width", QT_TR_NOOP("The most cells across, or 0 for any.")},
        {"map_height", QT_TR_NOOP("The most cells down, or 0 for any.")},
    };
    return lookUp(table, number.name);
}

} // namespace undercroft
