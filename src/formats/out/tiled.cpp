// Tiled's JSON map, with its tileset embedded and the picture beside it.
#include "formats/json_writer.h"
#include "formats/out/cell_map.h"
#include "formats/out/exporters.h"
#include "formats/out/pictures.h"
#include "formats/out/tileset.h"
#include "geometry/outline.h"
#include "model/floor.h"
#include "text/names.h"

#include <boost/json/value.hpp>

namespace undercroft {
namespace {

constexpr std::string_view tilesetFile = "undercroft-tiles.png";

class TiledWriter {
public:
    TiledWriter(const Level& level, QStringList& notices)
        : level_(level),
          map_(cellMap(level, exportFrame(level, 1, notices), 25'000'000)),
          entities_(entitiesOf(level, map_.box(), "tmj", notices)) {
        for (const Entity& entity : entities_)
            objectIds_.emplace(entity.id, static_cast<int>(objectIds_.size()) + 1);
    }

    std::string text() {
        out_.object([&] {
            // Phaser loses tile properties unless the version is just like this.
            writeFields({{"type", "map"},
                         {"version", "1.10"},
                         {"tiledversion", "1.10.2"},
                         {"orientation", "orthogonal"},
                         {"renderorder", "right-down"},
                         {"infinite", false},
                         {"width", map_.box().width()},
                         {"height", map_.box().height()},
                         {"tilewidth", tileset::side},
                         {"tileheight", tileset::side},
                         {"compressionlevel", -1},
                         {"backgroundcolor", "#12151c"},
                         {"nextlayerid", 7},
                         {"nextobjectid", entities_.size() + 1}});
            writeProperties(propertiesOf(level_, map_.box()), {});
            out_.lines("tilesets", std::array{0}, [&](int) { out_.object([&] { writeTileset(); }); });
            out_.lines("layers", std::views::iota(1, 7),
                       [&](int id) { out_.object([&] { writeLayer(id); }); });
        });
        return out_.take() + '\n';
    }

private:
    void writeFields(const boost::json::object& fields) {
        for (const auto& field : fields)
            out_.field(field.key(), field.value());
    }

    void writeProperties(const Properties& properties, const Word& keyId) {
        out_.key("properties");
        out_.list([&] {
            for (const auto& property : properties)
                out_.object([&] {
                    out_.field("name", property.first);
                    out_.field("type",
                               std::array{"bool", "int", "float", "string"}.at(property.second.index()));
                    out_.field("value", property.second);
                });
            if (!keyId.empty())
                out_.value(boost::json::value{
                    {"name", "opened_by"}, {"type", "object"}, {"value", objectIds_.at(keyId)}});
        });
    }

    void writeTileset() {
        using boost::json::array;
        using boost::json::object;
        writeFields({{"firstgid", 1},
                     {"name", "undercroft"},
                     {"image", tilesetFile},
                     {"imagewidth", tileset::columns * tileset::side},
                     {"imageheight", tileset::count / tileset::columns * tileset::side},
                     {"tilewidth", tileset::side},
                     {"tileheight", tileset::side},
                     {"columns", tileset::columns},
                     {"tilecount", tileset::count},
                     {"margin", 0},
                     {"spacing", 0}});
        const object shape{{"id", 1},
                           {"name", ""},
                           {"type", ""},
                           {"x", 0},
                           {"y", 0},
                           {"width", tileset::side},
                           {"height", tileset::side},
                           {"rotation", 0},
                           {"visible", true}};
        const object collision{{"type", "objectgroup"}, {"id", 2},         {"name", ""},
                               {"draworder", "index"},  {"x", 0},          {"y", 0},
                               {"opacity", 1},          {"visible", true}, {"objects", array(1, shape)}};
        const object collides{{"name", "collides"}, {"type", "bool"}, {"value", true}};
        out_.lines("tiles", std::views::iota(0, static_cast<int>(tileset::wallMasks().size())), [&](int id) {
            out_.value(boost::json::value{{"id", id},
                                          {"type", "wall"},
                                          {"properties", array(1, collides)},
                                          {"objectgroup", collision}});
        });
    }

    void writeLayer(int id) {
        const std::array names{"Floor", "Walls", "Terrain", "Rooms", "Doors", "Items"};
        writeFields({{"id", id},
                     {"name", names.at(id - 1)},
                     {"type", id <= 2 ? "tilelayer" : "objectgroup"},
                     {"x", 0},
                     {"y", 0},
                     {"opacity", 1},
                     {"visible", true}});
        if (id <= 2) {
            if (id == 2) // Excalibur collides by layer.
                writeProperties({{"solid", true}}, {});
            writeTiles(id == 2);
            return;
        }
        const Entity::Type type =
            std::array{Entity::Type::Terrain, Entity::Type::Room, Entity::Type::Door, Entity::Type::Item}.at(
                id - 3);
        out_.field("draworder", "index");
        out_.lines("objects", entities_ | std::views::filter([type](const Entity& entity) {
                                  return entity.type == type;
                              }),
                   [&](const Entity& entity) { out_.object([&] { writeObject(entity); }); });
    }

    void writeTiles(bool walls) {
        Grid<int> gids(map_.box());
        if (walls) {
            map_.box().forEachCell([&](Cell cell) {
                if (map_[cell] == tile::wall)
                    gids.fill(Box(cell), 1 + tileset::wallFor(floorMask(map_, cell)));
            });
        } else {
            const auto lay = [&](const Area& area, int tile) {
                std::ranges::for_each(area.boxes(), [&](const Box& box) { gids.fill(box, 1 + tile); });
            };
            level_.hallways().forEachIn(
                map_.box(), [&](const Hallway& hallway) { lay(hallway.area, tileset::hallwayFloor); });
            level_.rooms().forEachIn(map_.box(), [&](const Room& room) {
                lay(room.area, room.kind == RoomKind::Room ? tileset::roomFloor : tileset::hallwayFloor);
            });
            for (const Terrain& terrain : level_.terrain().all())
                if (terrain.isWater())
                    lay(terrain.area & Area(floorBoxes(level_, terrain.bounds())), tileset::water);
        }
        writeFields({{"width", map_.box().width()}, {"height", map_.box().height()}});
        out_.lines("data", std::views::iota(map_.box().top(), map_.box().bottom()), [&](int y) {
            for (const int gid : gids.row(y))
                out_.value(gid);
        });
    }

    void writeObject(const Entity& entity) {
        const Box box = entity.area.bounds() + (Cell{} - map_.box().origin());
        const bool isTile = entity.type == Entity::Type::Door || entity.type == Entity::Type::Item;
        const bool isPolygon =
            !isTile && entity.area.boxes().size() > 1 && outlinesOf(entity.area).size() == 1;
        out_.field("id", objectIds_.at(entity.id));
        out_.field("name", entity.name);
        out_.field("type", entity.type == Entity::Type::Item
                               ? entity.kind
                               : entityTypeNames[static_cast<int>(entity.type)]);
        out_.field("x", box.left() * tileset::side);
        out_.field("y", (isTile ? box.bottom() : box.top()) *
                            tileset::side); // A tile object hangs from its bottom left.
        out_.field("width", isPolygon ? 0 : box.width() * tileset::side);
        out_.field("height", isPolygon ? 0 : box.height() * tileset::side);
        out_.field("rotation", 0);
        out_.field("visible", true);
        if (isTile)
            out_.field("gid", 1 + tileset::tileFor(level_, entity));
        if (isPolygon) {
            boost::json::array corners;
            for (const std::vector<Cell> outline = outlinesOf(entity.area).front();
                 const Cell corner : outline | std::views::drop(1))
                corners.push_back({{"x", (corner.x - entity.area.bounds().left()) * tileset::side},
                                   {"y", (corner.y - entity.area.bounds().top()) * tileset::side}});
            out_.field("polygon", boost::json::value(std::move(corners)));
        }
        Properties properties = entity.properties;
        properties.insert({{"kind", entity.kind}, {"undercroft_id", std::string(entity.id.text())}});
        if (!isTile) // Godot's importer would make it a solid body.
            properties.emplace("godot_node_type", std::string("area"));
        writeProperties(properties, entity.keyId);
    }

    const Level& level_;
    Grid<char> map_;
    std::vector<Entity> entities_;
    std::map<Word, int> objectIds_;
    JsonWriter out_;
};

} // namespace

Exported exportTiled(const Level& level) {
    Exported exported;
    exported.bytes = TiledWriter(level, exported.notices).text();
    exported.companions[toQString(tilesetFile)] = pngOf(tileset::picture());
    return exported;
}

} // namespace undercroft
