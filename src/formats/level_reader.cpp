#include "formats/level_file.h"
#include "formats/level_parts.h"
#include "formats/size_limits.h"
#include "text/names.h"

#include <boost/unordered/unordered_flat_set.hpp>

namespace undercroft {
namespace {

class LevelReader {
    Q_DECLARE_TR_FUNCTIONS(LevelReader)
public:
    Opened read(const JsonNode& root) {
        JsonFields fields(root);
        fields.need("format").toChoice(std::array{levelFormat});
        const int version = fields.need("version").toInt(1, std::numeric_limits<int>::max());
        if (version > levelVersion)
            root.fail(tr("it has format version %1, and this Undercroft reads only up to version %2")
                          .arg(version)
                          .arg(levelVersion));
        const bool exported = fields.take("grid").has_value();
        fields.take("derived");

        Header& header = level_.editHeader();
        header.message = fields.text("message");
        header.library = fields.text("library");
        if (const auto recipe = fields.take("recipe"))
            header.recipe = toRecipe(*recipe);
        if (const auto settings = fields.take("export"))
            header.exporting = toExportSettings(*settings);
        fields.takeEach("arrives_with",
                        [&](const JsonNode& key) { header.arrivesWith.push_back(toKeyName(key.toText())); });
        fields.takeEach("accepted",
                        [&](const JsonNode& problem) { header.accepted.insert(problem.toText()); });
        fields.takeEach("kinds", [&](const JsonNode& node) {
            const Kind kind = toKind(node);
            header.kinds[kind.id] = kind;
        });
        if (const auto rooms = root.find("rooms"); rooms && rooms->size() > limits::rooms)
            rooms->fail(tr("a level can have at most %1 rooms").arg(limits::rooms));
        fields.takeEach("rooms", [&](const JsonNode& node) { readRoom(JsonFields(node)); });
        fields.takeEach("hallways", [&](const JsonNode& node) { readHallway(JsonFields(node)); });
        fields.takeEach("doors", [&](const JsonNode& node) { readDoor(JsonFields(node)); });
        fields.takeEach("zones", [&](const JsonNode& node) { readZone(JsonFields(node)); });
        fields.takeEach("terrain", [&](const JsonNode& node) { readTerrain(JsonFields(node)); });
        fields.takeEach("items", [&](const JsonNode& node) { readItem(JsonFields(node)); });
        fields.takeEach("kept_apart", [&](const JsonNode& pair) {
            const RoomId a(pair.at(0).toText());
            const RoomId b(pair.at(1).toText());
            if (level_.rooms().find(a) && level_.rooms().find(b))
                level_.editHeader().keptApart.emplace(a, b);
        });
        level_.editHeader().details = takeDetails(fields);
        refuseOversized(level_);
        return {std::move(level_), std::move(notices_), exported};
    }

private:
    /// Reads what every thing has, and puts the thing in the level.
    template <class Thing>
    void add(Thing thing, JsonFields& fields) {
        thing.id = Id<Thing>(fields.text("id"));
        if (Details details = takeDetails(fields); details != Details{})
            thing.details = Shared(std::move(details));
        if (thing.id.empty() || !ids_.insert(thing.id).second) {
            const Thing* twin = level_.table<Thing>().find(thing.id);
            if (twin && *twin == thing) {
                notices_ << tr("“%1” was listed twice, and is now there once.").arg(toQString(thing.id));
                return;
            }
            const Id<Thing> fresh = level_.freshId<Thing>(mendedIds_);
            if (!thing.id.empty())
                notices_ << tr("The id “%1” was used twice. The second is now “%2”.")
                                .arg(toQString(thing.id), toQString(fresh));
            ids_.insert(thing.id = fresh);
        }
        level_.put(std::move(thing));
    }

    void readRoom(JsonFields fields) {
        Room room{.area = fields.need("area").toArea(),
                  .kind = fields.choice("kind", roomKindNames, RoomKind::Room),
                  .number = fields.number("number", 0, limits::roomNumber),
                  .pinned = fields.flag("pinned")};
        if (room.area.empty())
            fields.node()["area"].fail(tr("a room needs at least one rectangle"));
        add(std::move(room), fields);
    }

    void readHallway(JsonFields fields) {
        Hallway hallway{.from = RoomId(fields.text("from")),
                        .to = RoomId(fields.text("to")),
                        .primary = fields.flag("primary", true),
                        .width = fields.number("width", 1, limits::hallwayWidth),
                        .pinned = fields.flag("pinned")};
        if (const auto area = fields.take("area"))
            hallway.area = area->toArea();
        fields.takeEach("waypoints",
                        [&](const JsonNode& cell) { hallway.waypoints.push_back(cell.toCell()); });

        const QString id = toQString(fields.text("id"));
        if (mendEnd(hallway, hallway.from, id) && mendEnd(hallway, hallway.to, id)) {
            add(std::move(hallway), fields);
        } else if (hallway.broken()) {
            notices_
                << tr("Hallway “%1” has no floor and leads to a room that is missing, so it was left out.")
                       .arg(id);
        } else {
            notices_
                << tr("Hallway “%1” leads to a room that is missing. Its floor is now a corridor.").arg(id);
            add(Room{.area = hallway.area, .kind = RoomKind::Corridor, .pinned = true}, fields);
        }
    }

    /// An end that names no room is given one that the hallway touches.
    bool mendEnd(const Hallway& hallway, RoomId& end, const QString& id) {
        if (level_.rooms().find(end))
            return true;
        return level_.rooms().any(hallway.bounds().grown(1), [&](const Room& room) {
            if (room.id == hallway.from || room.id == hallway.to || !room.area.touches(hallway.area))
                return false;
            notices_ << tr("Hallway “%1” named a room that is missing. It now leads to %2.")
                            .arg(id, Names::of(room));
            end = room.id;
            return true;
        });
    }

    void readDoor(JsonFields fields) {
        Door door{.hallway = HallwayId(fields.text("hallway")),
                  .box = Box(fields.need("at").toCell()),
                  .kind = fields.choice("kind", doorKindNames, DoorKind::Door),
                  .edited = fields.flag("edited")};
        if (const auto size = fields.take("size")) {
            const int width = size->at(0).toInt(1, limits::doorWidth);
            door.box = size->inWorld(
                {door.box.left(), door.box.top(), width, size->at(1).toInt(1, limits::doorWidth)});
        }
        door.key =
            toKeyName(door.kind == DoorKind::Locked ? fields.need("key").toText() : fields.text("key"));
        if (door.kind == DoorKind::OneWay) {
            const JsonNode dir = fields.need("dir");
            const auto direction = directionOf(dir.toCell() - Cell{});
            if (!direction)
                dir.fail(tr("expected [1, 0], [-1, 0], [0, 1] or [0, -1]"));
            door.dir = *direction;
        }
        fields.take("dir");
        if (!level_.hallways().find(door.hallway)) {
            const Hallway* under = level_.hallways().at(door.box.origin());
            const QString id = toQString(fields.text("id"));
            if (!under) {
                notices_ << tr("Door “%1” stands on no hallway, so it was left out.").arg(id);
                return;
            }
            notices_ << tr("Door “%1” named a hallway that is missing. It now belongs to the one under it.")
                            .arg(id);
            door.hallway = under->id;
        }
        add(std::move(door), fields);
    }

    void readItem(JsonFields fields) {
        Item item{.kind = toKindName(fields.need("kind").toText()),
                  .at = fields.need("at").toCell(),
                  .key = toKeyName(fields.text("key")),
                  .zone = ZoneId(fields.text("zone"))};
        if (!item.zone.empty() && !level_.zones().find(item.zone))
            notices_ << tr("Item “%1” named a zone that is missing. It is now one of your own.")
                            .arg(toQString(fields.text("id")));
        if (!level_.zones().find(item.zone))
            item.zone = {};
        add(std::move(item), fields);
    }

    void readZone(JsonFields fields) {
        Zone zone{
            .tag = fields.text("tag"), .seed = fields.text("seed"), .generated = fields.flag("generated")};
        zone.scope = fields.choice(
            "scope", scopeNames, zone.tag.empty() || fields.node().has("area") ? Scope::Area : Scope::Tagged);
        if (zone.scope == Scope::Area)
            zone.area = fields.need("area").toArea();
        fields.take("area");
        fields.takeEach("rules", [&](const JsonNode& rule) { zone.rules.push_back(toRule(rule)); });
        fields.takeEach("struck", [&](const JsonNode& cell) { zone.struck.insert(cell.toCell()); });
        fields.takeEach("short", [&](const JsonNode& entry) {
            const auto number = [&](std::size_t index) {
                return entry.at(index).toInt(0, std::numeric_limits<int>::max());
            };
            if (number(0) < std::ssize(zone.rules))
                zone.shortfalls.push_back({number(0), number(1), number(2)});
        });
        add(std::move(zone), fields);
    }

    void readTerrain(JsonFields fields) {
        if (Terrain terrain{.area = fields.need("area").toArea()}; !terrain.area.empty())
            add(std::move(terrain), fields);
    }

    Level level_;
    QStringList notices_;
    boost::unordered_flat_set<Word, Word::Hash> ids_;
    Random mendedIds_{"mended"};
};

} // namespace

Opened readLevel(const JsonNode& root) {
    return LevelReader().read(root);
}

} // namespace undercroft
