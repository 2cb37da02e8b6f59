#include "formats/json_export.h"

#include "formats/cell_map.h"
#include "formats/level_file.h"

namespace undercroft {
namespace {

void writeGrid(JsonWriter& out, const Grid<char>& map) {
    out.object([&] {
        out.field("origin", map.box().origin());
        out.field("width", map.box().width());
        out.field("height", map.box().height());
        out.lines("rows", std::views::iota(map.box().top(), map.box().bottom()),
                  [&](int y) { out.value(std::string_view(map.row(y).data(), map.row(y).size())); });
    });
}

void writeDerivedRoom(JsonWriter& out, const Level& level, const Room& room) {
    std::set<std::string_view> neighbours;
    for (const Hallway* hallway : level.hallwaysOf(room.id))
        if (!hallway->broken())
            neighbours.insert(hallway->otherEnd(room.id).text());
    for (const Room* other : level.rooms().in(room.bounds().grown(1)))
        if (other->area.touches(room.area))
            neighbours.insert(other->id.text());
    neighbours.erase(room.id.text());
    out.object([&] {
        out.field("id", room.id.text());
        out.field("neighbours", neighbours);
    });
}

} // namespace

std::string exportText(const Level& level) {
    const Grid<char> map = cellMap(level);
    JsonWriter out;
    out.object([&] {
        writeLevelFields(out, level);
        out.breakLine(1);
        out.key("grid");
        writeGrid(out, map);
        out.breakLine(1);
        out.key("derived");
        out.object([&] {
            out.lines("rooms", level.rooms().all(),
                      [&](const Room& room) { writeDerivedRoom(out, level, room); });
        });
    });
    return out.take() + '\n';
}

} // namespace undercroft
