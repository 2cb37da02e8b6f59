// The JSON of Watabou's One Page Dungeon.
#include "formats/in/floor_plan.h"
#include "formats/in/importers.h"
#include "formats/in/watabou_gate.h"
#include "model/catalogue.h"
#include "model/floor.h"
#include "text/names.h"

#include <QtMath>

namespace undercroft {
namespace {

enum class DoorCode : std::uint8_t {
    Gap,
    Door,
    Arch,
    Entrance,
    Portcullis,
    Gate,
    Secret,
    Barred,
    Exit,
    Steps
};

struct Opening {
    Cell at;
    Direction dir;
    DoorCode code;
};

std::optional<Door> doorFor(DoorCode code) {
    const auto tagged = [](const char* tag) { return Door{.details = Shared(Details{.tags = {tag}})}; };
    switch (code) {
    case DoorCode::Door: return Door{};
    case DoorCode::Arch: return Door{.kind = DoorKind::Arch};
    case DoorCode::Secret: return Door{.kind = DoorKind::Secret};
    case DoorCode::Portcullis: return tagged("portcullis");
    case DoorCode::Gate: return tagged("gate");
    case DoorCode::Barred: return tagged("barred");
    default: return std::nullopt;
    }
}

double realCoordinate(const JsonNode& node) {
    return std::clamp<double>(node.toDouble(), -limits::coordinate, limits::coordinate);
}

Cell cellAt(const JsonNode& node) {
    const int x = node["x"].toCoordinate();
    return {x, node["y"].toCoordinate()};
}

class WatabouReader {
    Q_DECLARE_TR_FUNCTIONS(WatabouReader)
public:
    Opened read(const JsonNode& root) {
        Details& details = level_.editHeader().details;
        details.name = root.has("title") ? root["title"].toText() : "";
        details.notes = root.has("story") ? root["story"].toText() : "";
        Random ids{"watabou"};

        root.forEach("doors", [&](const JsonNode& node) { readOpening(node); });
        root.forEach("rects", [&](const JsonNode& node) { readRect(node); });
        for (const Opening& opening : openings_)
            place(opening);
        root.forEach("notes", [&](const JsonNode& node) { readNote(node); });
        plan_.build(level_, ids, notices_);
        placeStairs(ids);
        finishImport(opened_, ids);
        lockWatabouGate(opened_, ids);
        root.forEach("columns", [&](const JsonNode& node) { placeColumn(node, ids); });
        readWater(root, ids);
        notices_.removeDuplicates();
        return std::move(opened_);
    }

private:
    void readOpening(const JsonNode& node) {
        const JsonNode dir = node["dir"];
        const auto direction = directionOf(cellAt(dir) - Cell{});
        if (!direction)
            dir.fail(tr("expected a step of one cell"));
        int code = node["type"].toInt(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
        if (code < 0 || code > static_cast<int>(DoorCode::Steps))
            notices_ << tr("Door type %1 is not known, so it became open floor.").arg(std::exchange(code, 0));
        openings_.push_back({cellAt(node), *direction, static_cast<DoorCode>(code)});
        doorCells_.insert(openings_.back().at);
    }

    void readRect(const JsonNode& node) {
        const Cell corner = cellAt(node);
        const int width = node["w"].toInt(1, limits::coordinate);
        const Box box = node.inWorld({corner.x, corner.y, width, node["h"].toInt(1, limits::coordinate)});
        FloorPlan::Piece piece{.area = Area(box)};
        for (const char* tag : {"rotunda", "ending"})
            if (node.has(tag) && node[tag].toBool())
                piece.room.details.edit().tags.emplace_back(tag);
        if (node.has("ending") && node["ending"].toBool())
            ending_ = box;
        if (box.cellCount() == 1 && doorCells_.contains(corner))
            piece.role = FloorPlan::Role::Doorway;
        else if (std::min(box.width(), box.height()) > 1 || !piece.room.details->tags.empty())
            piece.role = FloorPlan::Role::Room;
        plan_.add(std::move(piece));
    }

    void place(const Opening& opening) {
        const auto piece = plan_.pieceAt(opening.at);
        if (!piece || plan_[*piece].role != FloorPlan::Role::Doorway) {
            if (doorFor(opening.code))
                notices_ << tr("The door at %1, %2 is not in a wall, so it was left out.")
                                .arg(opening.at.x)
                                .arg(opening.at.y);
            return;
        }
        if (!plan_[*piece].door)
            plan_[*piece].door = doorFor(opening.code);
        for (const Direction side : {opening.dir, opposite(opening.dir)})
            if (const auto neighbour = plan_.pieceAt(opening.at + side))
                plan_.link(*piece, *neighbour);
    }

    void readNote(const JsonNode& node) {
        const JsonNode pos = node["pos"];
        const auto index =
            plan_.pieceAt({qFloor(realCoordinate(pos["x"])), qFloor(realCoordinate(pos["y"]))});
        const std::string ref = node.has("ref") ? node["ref"].toText() : "";
        std::string text = node["text"].toText();
        const bool inRoom = index && plan_[*index].role != FloorPlan::Role::Doorway;
        bool isNumber = false;
        const int number = toQString(ref).toInt(&isNumber);
        if (inRoom && isNumber && number >= 0 && number <= limits::roomNumber && !plan_[*index].room.number)
            plan_[*index].room.number = number;
        else if (!ref.empty())
            text = ref + ". " + text;
        if (inRoom)
            plan_[*index].role = FloorPlan::Role::Room;
        std::string& notes = (inRoom ? plan_[*index].room.details.edit() : level_.editHeader().details).notes;
        notes += notes.empty() ? text : '\n' + text;
    }

    void placeStairs(Random& ids) {
        const auto put = [&](std::string_view kind, const Room* room, Cell wanted) {
            if (const auto cell = room ? nearestFreeCell(level_, room->area, wanted) : std::nullopt)
                level_.put(Item{.id = level_.freshId<Item>(ids), .kind = Word(kind), .at = *cell});
        };
        for (const Opening& opening : openings_) {
            // Stairs that share their cell with a door stand just inside it.
            const Direction inwards = opening.code == DoorCode::Exit ? opposite(opening.dir) : opening.dir;
            const Room* room = level_.rooms().at(opening.at);
            room = room ? room : level_.rooms().at(opening.at + inwards);
            if (opening.code == DoorCode::Exit)
                put(kinds::exit, room, opening.at);
            else if (opening.code == DoorCode::Entrance)
                put(firstItem(level_, kinds::start) ? kinds::entrance : kinds::start, room, opening.at);
        }
        if (ending_ && !firstItem(level_, kinds::exit))
            put(kinds::exit, level_.rooms().at(ending_->centre()), ending_->centre());
    }

    /// Columns stand on corners and items on cells, so each takes the cell that is nearer its room's middle.
    void placeColumn(const JsonNode& node, Random& ids) {
        const double x = realCoordinate(node["x"]);
        const double y = realCoordinate(node["y"]);
        const Room* room = level_.rooms().at({qFloor(x), qFloor(y)});
        const auto inwards = [](double at, Span span) {
            return qFloor(2 * at > span.lo + span.hi ? at - 0.01 : at);
        };
        const Cell cell =
            room ? Cell{inwards(x, room->bounds().xs()), inwards(y, room->bounds().ys())} : Cell{};
        if (const std::optional<Cell> free =
                room ? nearestFreeCell(level_, room->area & Area(Box(cell).grown(1)), cell) : std::nullopt)
            level_.put(Item{.id = level_.freshId<Item>(ids), .kind = Word("column"), .at = *free});
        else
            notices_ << tr("Columns with no free floor under them were left out.");
    }

    /// Each room and hallway gets the water that lies on it, so that it goes along when they move.
    void readWater(const JsonNode& root, Random& ids) {
        std::map<Word, std::vector<Box>> pools; // By room or hallway.
        root.forEach("water", [&](const JsonNode& node) {
            const Box cell(cellAt(node));
            const auto flood = [&](const auto& thing) { pools[thing.id].push_back(cell); };
            level_.rooms().forEachIn(cell, flood);
            level_.hallways().forEachIn(cell, flood);
        });
        for (const auto& [holder, cells] : pools)
            level_.put(Terrain{.id = level_.freshId<Terrain>(ids),
                               .area = Area(cells),
                               .details = Shared(Details{.name = Terrain::water})});
    }

    Opened opened_;
    Level& level_ = opened_.level;
    QStringList& notices_ = opened_.notices;
    FloorPlan plan_;
    std::vector<Opening> openings_;
    std::set<Cell> doorCells_;
    std::optional<Box> ending_;
};

} // namespace

Opened readWatabou(const JsonNode& root) {
    return WatabouReader().read(root);
}

} // namespace undercroft
