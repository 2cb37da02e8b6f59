#include "text/names.h"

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

QString Names::ofKind(const Word& kind) {
    static const std::map<std::string_view, const char*> table{
        {"start", QT_TR_NOOP("Start")},       {"exit", QT_TR_NOOP("Way down")},
        {"entrance", QT_TR_NOOP("Entrance")}, {"key", QT_TR_NOOP("Key")},
        {"chest", QT_TR_NOOP("Chest")},       {"gold", QT_TR_NOOP("Gold")},
        {"health", QT_TR_NOOP("Health")},     {"spikes", QT_TR_NOOP("Spikes")},
        {"rat", QT_TR_NOOP("Rat")},           {"bat", QT_TR_NOOP("Bat")},
        {"slime", QT_TR_NOOP("Slime")},       {"spider", QT_TR_NOOP("Spider")},
        {"goblin", QT_TR_NOOP("Goblin")},     {"ghost", QT_TR_NOOP("Ghost")},
        {"pillar", QT_TR_NOOP("Pillar")},     {"torch", QT_TR_NOOP("Torch")},
        {"skeleton", QT_TR_NOOP("Skeleton")}, {"barrel", QT_TR_NOOP("Barrel")},
        {"rubble", QT_TR_NOOP("Rubble")},     {"mushroom", QT_TR_NOOP("Mushrooms")},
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

QString Names::ofStyle(std::string_view style) {
    static const std::map<std::string_view, const char*> table{{"scatter", QT_TR_NOOP("Scatter")}};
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
    };
    return lookUp(table, number.name);
}

} // namespace undercroft
