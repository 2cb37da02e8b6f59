#include "formats/level_file.h"
#include "formats/level_parts.h"

namespace undercroft {
namespace {

void writeOwn(JsonWriter& out, const Room& room) {
    out.field("area", room.area);
    out.fieldUnless("kind", roomKindNames[static_cast<int>(room.kind)], roomKindNames.front());
    if (room.number)
        out.field("number", *room.number);
    out.fieldUnless("pinned", room.pinned);
}

void writeOwn(JsonWriter& out, const Hallway& hallway) {
    out.field("from", hallway.from.text());
    out.field("to", hallway.to.text());
    out.field("area", hallway.area);
    out.field("primary", hallway.primary);
    if (hallway.width)
        out.field("width", *hallway.width);
    out.fieldUnless("waypoints", hallway.waypoints);
    out.fieldUnless("pinned", hallway.pinned);
}

void writeOwn(JsonWriter& out, const Door& door) {
    out.field("hallway", door.hallway.text());
    out.field("at", door.box.origin());
    out.fieldUnless("size", std::array{door.box.width(), door.box.height()}, {1, 1});
    out.field("kind", doorKindNames[static_cast<int>(door.kind)]);
    if (door.kind == DoorKind::Locked || !door.key.empty())
        out.field("key", door.key.text());
    if (door.kind == DoorKind::OneWay)
        out.field("dir", Cell{} + door.dir);
    out.fieldUnless("edited", door.edited);
}

void writeOwn(JsonWriter& out, const Item& item) {
    out.field("kind", item.kind.text());
    out.field("at", item.at);
    out.fieldUnless("key", item.key.text());
    out.fieldUnless("zone", item.zone.text());
}

void writeOwn(JsonWriter& out, const Zone& zone) {
    if (zone.scope == Scope::Area)
        out.field("area", zone.area);
    else
        out.field("scope", scopeNames[static_cast<int>(zone.scope)]);
    out.fieldUnless("tag", zone.tag);
    out.key("rules");
    out.list([&] {
        for (const Rule& rule : zone.rules)
            write(out, rule);
    });
    out.fieldUnless("seed", zone.seed);
    out.fieldUnless("struck", zone.struck);
    if (!zone.shortfalls.empty())
        out.field("short", zone.shortfalls | std::views::transform([](const Shortfall& s) {
                               return std::array{s.rule, s.placed, s.wanted};
                           }));
    out.fieldUnless("generated", zone.generated);
}

void writeOwn(JsonWriter& out, const Terrain& terrain) {
    out.field("area", terrain.area);
}

template <class Thing>
void writeThings(JsonWriter& out, std::string_view name, const Table<Thing>& things) {
    out.lines(name, things.all(), [&](const Thing& thing) {
        out.object([&] {
            out.field("id", thing.id.text());
            writeOwn(out, thing);
            if (const Details* details = thing.details.get()) {
                writeDetails(out, *details);
                writeForeign(out, details->foreign);
            }
        });
    });
}

} // namespace

void writeLevelFields(JsonWriter& out, const Level& level) {
    const Header& header = level.header();
    const auto onItsOwnLine = [&](std::string_view name, const auto& part) {
        out.breakLine(1);
        out.key(name);
        write(out, part);
    };
    out.field("format", levelFormat);
    out.field("version", levelVersion);
    writeDetails(out, header.details);
    out.fieldUnless("message", header.message);
    out.fieldUnless("library", header.library);
    if (!header.arrivesWith.empty())
        out.field("arrives_with", header.arrivesWith | std::views::transform(&Word::text));
    onItsOwnLine("recipe", header.recipe);
    if (header.exporting != ExportSettings{})
        onItsOwnLine("export", header.exporting);
    if (!header.kinds.empty())
        out.lines("kinds", header.kinds | std::views::values, [&](const Kind& kind) { write(out, kind); });
    writeThings(out, "rooms", level.rooms());
    writeThings(out, "hallways", level.hallways());
    writeThings(out, "doors", level.doors());
    writeThings(out, "items", level.items());
    writeThings(out, "zones", level.zones());
    if (!level.terrain().empty())
        writeThings(out, "terrain", level.terrain());
    if (!header.keptApart.empty())
        out.lines("kept_apart", header.keptApart, [&](const RoomPair& pair) {
            out.value(std::array{pair.first.text(), pair.second.text()});
        });
    if (!header.accepted.empty())
        out.lines("accepted", header.accepted, [&](const std::string& problem) { out.value(problem); });
    for (const ForeignField& field : header.details.foreign) {
        out.breakLine(1);
        out.field(field.name, field.value);
    }
}

std::string levelText(const Level& level) {
    JsonWriter out;
    out.object([&] { writeLevelFields(out, level); });
    std::string text = out.take();
    text += '\n';
    return text;
}

} // namespace undercroft
