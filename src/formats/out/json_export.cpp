// The level file, plus what a game would otherwise have to work out.
#include "check/check.h"
#include "formats/level_file.h"
#include "formats/out/cell_map.h"
#include "formats/out/entities.h"
#include "formats/out/exporters.h"
#include "model/catalogue.h"
#include "model/floor.h"

namespace undercroft {
namespace {

auto rowsOf(const Grid<char>& map) {
    return std::views::iota(map.box().top(), map.box().bottom());
}

void writeGrid(JsonWriter& out, const Grid<char>& map) {
    out.field("origin", map.box().origin());
    out.field("width", map.box().width());
    out.field("height", map.box().height());
    out.lines("rows", rowsOf(map),
              [&](int y) { out.value(std::string_view(map.row(y).data(), map.row(y).size())); });
}

std::set<std::string_view> neighbourIds(const Level& level, const Room& room) {
    std::set<std::string_view> neighbours;
    for (const Hallway* hallway : level.hallwaysOf(room.id))
        if (!hallway->broken())
            neighbours.insert(hallway->otherEnd(room.id).text());
    for (const Room* other : level.rooms().in(room.bounds().grown(1)))
        if (other->area.touches(room.area))
            neighbours.insert(other->id.text());
    neighbours.erase(room.id.text());
    return neighbours;
}

/// How many rooms lie between each room and the start.
std::map<std::string_view, int> depthsOf(const Level& level) {
    std::map<std::string_view, int> depths;
    const Item* start = firstItem(level, kinds::start);
    const Hallway* hallway = start ? level.hallways().at(start->at) : nullptr;
    std::vector<const Room*> todo;
    if (const Room* room = start ? level.rooms().at(start->at) : nullptr; room || hallway)
        depths[todo.emplace_back(room ? room : &level[hallway->from])->id.text()] = 0;
    for (std::size_t i = 0; i < todo.size(); ++i)
        for (const std::string_view id : neighbourIds(level, *todo[i]))
            if (const Room& next = level[RoomId(id)];
                depths.emplace(next.id.text(), depths[todo[i]->id.text()] + 1).second)
                todo.push_back(&next);
    return depths;
}

void writeDerivedRooms(JsonWriter& out, const Survey& survey) {
    const Level& level = survey.level();
    const auto depths = depthsOf(level);
    const auto needed = keysNeeded(survey.regions);
    out.lines("rooms", level.rooms().all(), [&](const Room& room) {
        const std::set<Word>* keys = nullptr;
        for (const Box& box : room.area.boxes())
            survey.board.forEachSpot(box, [&](Cell /*cell*/, Spot spot) {
                if (const NodeIndex node = survey.regions.nodeOf(spot);
                    !keys && node != noNode && needed[node])
                    keys = &*needed[node];
            });
        out.object([&] {
            out.field("id", room.id.text());
            out.field("neighbours", neighbourIds(level, room));
            if (const auto depth = depths.find(room.id.text()); depth != depths.end())
                out.field("depth", depth->second);
            if (keys)
                out.field("keys", *keys | std::views::transform(&Word::text));
        });
    });
}

void writeDerived(JsonWriter& out, const Level& level, const Grid<char>& map) {
    const Survey survey(level);
    const Findings findings = search(survey.regions);
    out.field("verdict", verdictNames[static_cast<int>(findings.verdict)]);
    out.field("solution", findings.win ? lettersOf(walkPlan(survey.regions, *findings.win).moves) : "");
    writeDerivedRooms(out, survey);
    const Found<Item> items = inDrawingOrder(level, level.items().in(limits::world()));
    out.lines("items", items, [&](const Item* item) {
        out.object([&] {
            out.field("id", item->id.text());
            out.field("kind", item->kind.text());
            out.field("at", item->at);
            out.fieldUnless("key", item->key.text());
            out.field("order", kindOf(level, item->kind).order);
            out.field("solid", kindOf(level, item->kind).solid);
            out.field("properties", propertiesOf(level, *item, "json"));
        });
    });
    out.lines("wall_masks", rowsOf(map), [&](int y) {
        out.value(std::views::iota(map.box().left(), map.box().right()) | std::views::transform([&](int x) {
                      return map[{x, y}] == tile::wall ? floorMask(map, {x, y}) : 0;
                  }));
    });
}

} // namespace

Exported exportJson(const Level& level) {
    Exported exported;
    const Grid<char> map = cellMap(level, exportFrame(level, 1, exported.notices));
    JsonWriter out;
    out.object([&] {
        writeLevelFields(out, level);
        out.breakLine(1);
        out.key("grid");
        out.object([&] { writeGrid(out, map); });
        out.breakLine(1);
        out.key("derived");
        out.object([&] { writeDerived(out, level, map); });
    });
    exported.bytes = out.take() + '\n';
    return exported;
}

} // namespace undercroft
