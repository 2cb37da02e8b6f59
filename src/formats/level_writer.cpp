#include "formats/level_file.h"

namespace undercroft {
namespace {

void writeForeign(JsonWriter& out, const std::vector<ForeignField>& fields) {
    for (const ForeignField& field : fields)
        out.field(field.name, field.value);
}

void writeDetails(JsonWriter& out, const Details& details) {
    if (!details.name.empty())
        out.field("name", details.name);
    if (!details.tags.empty())
        out.field("tags", details.tags);
    if (!details.notes.empty())
        out.field("notes", details.notes);
    if (!details.properties.empty())
        out.field("properties", details.properties);
}

void writeFlag(JsonWriter& out, std::string_view name, bool flag) {
    if (flag)
        out.field(name, true);
}

void writeOwn(JsonWriter& out, const Room& room) {
    out.field("area", room.area);
    if (room.kind != RoomKind::Room)
        out.field("kind", roomKindNames[static_cast<int>(room.kind)]);
    if (room.number)
        out.field("number", *room.number);
    writeFlag(out, "pinned", room.pinned);
}

void writeOwn(JsonWriter& out, const Hallway& hallway) {
    out.field("from", hallway.from.text());
    out.field("to", hallway.to.text());
    out.field("area", hallway.area);
    out.field("primary", hallway.primary);
    if (hallway.width)
        out.field("width", *hallway.width);
    if (!hallway.waypoints.empty())
        out.field("waypoints", hallway.waypoints);
    writeFlag(out, "pinned", hallway.pinned);
}

void writeOwn(JsonWriter& out, const Door& door) {
    out.field("hallway", door.hallway.text());
    out.field("at", door.box.origin());
    if (door.box.cellCount() > 1)
        out.field("size", std::array{door.box.width(), door.box.height()});
    out.field("kind", doorKindNames[static_cast<int>(door.kind)]);
    if (door.kind == DoorKind::Locked || !door.key.empty())
        out.field("key", door.key.text());
    if (door.kind == DoorKind::OneWay)
        out.field("dir", Cell{} + door.dir);
    writeFlag(out, "edited", door.edited);
}

void writeOwn(JsonWriter& out, const Item& item) {
    out.field("kind", item.kind.text());
    out.field("at", item.at);
    if (!item.key.empty())
        out.field("key", item.key.text());
}

template <class Thing>
void writeThings(JsonWriter& out, std::string_view name, const Table<Thing>& things) {
    out.lines(name, things.all(), [&](const Thing& thing) {
        out.object([&] {
            out.field("id", thing.id.text());
            writeOwn(out, thing);
            writeDetails(out, *thing.details);
            writeForeign(out, thing.details->foreign);
        });
    });
}

void writeRecipe(JsonWriter& out, const Recipe& recipe) {
    out.object([&] {
        out.field("seed", recipe.seed);
        out.field("style", recipe.style);
        for (const RecipeNumber& number : recipeNumbers)
            out.field(number.name, recipe.*number.member);
        writeForeign(out, recipe.foreign);
    });
}

} // namespace

void writeLevelFields(JsonWriter& out, const Level& level) {
    const Header& header = level.header();
    out.field("format", levelFormat);
    out.field("version", levelVersion);
    writeDetails(out, header.details);
    out.breakLine(1);
    out.key("recipe");
    writeRecipe(out, header.recipe);
    writeThings(out, "rooms", level.rooms());
    writeThings(out, "hallways", level.hallways());
    writeThings(out, "doors", level.doors());
    writeThings(out, "items", level.items());
    if (!header.keptApart.empty())
        out.lines("kept_apart", header.keptApart, [&](const RoomPair& pair) {
            out.value(std::array{pair.first.text(), pair.second.text()});
        });
    for (const ForeignField& field : header.details.foreign) {
        out.breakLine(1);
        out.field(field.name, field.value);
    }
}

std::string levelText(const Level& level) {
    JsonWriter out;
    out.object([&] { writeLevelFields(out, level); });
    return out.take() + '\n';
}

} // namespace undercroft
