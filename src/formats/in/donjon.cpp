// The JSON of donjon's dungeon generator. The geometry is read from its cells alone.
#include "formats/in/cell_plan.h"
#include "formats/in/importers.h"
#include "model/catalogue.h"
#include "model/floor.h"
#include "text/names.h"

namespace undercroft {
namespace {

/// All the text in a value, a line for each piece.
void appendText(std::string& notes, const JsonNode& node, std::string_view label = {}) {
    if (node.value().is_object()) {
        node.forEachField(
            [&](std::string_view name, const JsonNode& field) { appendText(notes, field, name); });
    } else if (node.value().is_array()) {
        for (std::size_t i = 0; i < node.size(); ++i)
            appendText(notes, node.at(i), i == 0 ? label : "");
    } else if (node.value().is_string() && node.toText() != "--") {
        const QString heading = capitalised(toQString(label).replace(u'_', u' '));
        notes += (notes.empty() ? "" : "\n") + ((label.empty() ? QString() : heading + QStringLiteral(": ")) +
                                                toQString(node.toText()).simplified())
                                                   .toStdString();
    }
}

class DonjonReader {
    Q_DECLARE_TR_FUNCTIONS(DonjonReader)
public:
    explicit DonjonReader(const JsonNode& root) : root_(root), bits_(root["cell_bit"]) {}

    Opened read() {
        Details& details = opened_.level.editHeader().details;
        if (const auto settings = root_.find("settings")) {
            details.name = settings->has("name") ? (*settings)["name"].toText() : "";
            bleed_ = settings->has("bleed") && !(*settings)["bleed"].toText().empty()
                         ? (*settings)["bleed"].toInt(0, 1'000)
                         : 0;
        }
        if (const auto about = root_.find("details"))
            appendText(details.notes, *about);
        if (const auto wandering = root_.find("wandering_monsters"))
            appendText(details.notes += '\n' + tr("Wandering monsters:").toStdString(), *wandering);

        opened_.level.editHeader().exporting.feetPerCell = 10;
        readCells();
        root_.forEach("rooms", [&](const JsonNode& room) {
            if (!room.value().is_null())
                describeRoom(room);
        });
        for (auto& [number, room] : rooms_) {
            room.number = number == 0 ? std::nullopt : std::optional(number);
            room.area = Area(roomCells_[number]);
            plan_.rooms.push_back(room);
        }
        Random ids{"donjon"};
        if (const auto locked = std::ranges::count_if(
                plan_.doors, [](const auto& door) { return hasTag(*door.second.details, "locked"); });
            locked > 0)
            opened_.notices << tr("%n locked door(s) had no key, and became doors tagged “locked”.", nullptr,
                                  static_cast<int>(locked));
        plan_.build(opened_.level, ids, opened_.notices);
        readFeatures();
        placeStairs(ids);
        finishImport(opened_, ids);
        return std::move(opened_);
    }

private:
    std::int64_t bit(std::string_view name) const {
        return bits_.has(name) ? bits_[name].toInt64(0, std::numeric_limits<std::uint32_t>::max()) : 0;
    }

    static Cell placeOf(const JsonNode& node, int bleed) {
        const int x = node["col"].toInt(-100'000, 100'000);
        return {x + bleed, node["row"].toInt(-100'000, 100'000) + bleed};
    }

    void readCells() {
        const auto tagged = [](const char* tag) { return Door{.details = Shared(Details{.tags = {tag}})}; };
        const std::array doors{std::pair(bit("arch"), Door{.kind = DoorKind::Arch}),
                               std::pair(bit("door"), Door{}),
                               std::pair(bit("locked"), tagged("locked")),
                               std::pair(bit("trapped"), tagged("trapped")),
                               std::pair(bit("secret"), Door{.kind = DoorKind::Secret}),
                               std::pair(bit("portcullis"), tagged("portcullis"))};
        const auto [room, corridor, roomId, up, down] =
            std::array{bit("room"), bit("corridor"), bit("room_id"), bit("stair_up"), bit("stair_down")};
        const JsonNode rows = root_["cells"];
        for (int y = 0; std::cmp_less(y, rows.size()); ++y) {
            const JsonNode row = rows.at(y);
            if (std::cmp_greater(row.size() * rows.size(), CellPlan::mostCells) ||
                std::cmp_greater(std::max(row.size(), rows.size()), limits::coordinate))
                rows.fail(tr("there are more than %L1 cells").arg(CellPlan::mostCells));
            for (int x = 0; std::cmp_less(x, row.size()); ++x) {
                const std::int64_t value = row.at(x).toInt64(std::numeric_limits<std::int32_t>::min(),
                                                             std::numeric_limits<std::uint32_t>::max());
                const auto* const door =
                    std::ranges::find_if(doors, [&](const auto& kind) { return (value & kind.first) != 0; });
                if ((value & (room | corridor)) == 0)
                    continue;
                if (door != doors.end())
                    plan_.doors[{x, y}] = door->second;
                if ((value & room) != 0 && door == doors.end()) {
                    const auto number =
                        static_cast<int>(std::min<std::int64_t>((value & roomId) >> 6, limits::roomNumber));
                    roomCells_[number].emplace_back(Cell{x, y});
                    rooms_[number];
                } else {
                    plan_.passages.insert({x, y});
                }
                if ((value & (up | down)) != 0)
                    stairs_.emplace_back(Cell{x, y}, (value & down) != 0);
            }
        }
    }

    void describeRoom(const JsonNode& node) {
        const auto room = rooms_.find(node["id"].toInt(0, limits::roomNumber));
        if (room == rooms_.end())
            return;
        Details& details = room->second.details.edit();
        if (const auto contents = node.find("contents"))
            appendText(details.notes, contents->has("detail") ? (*contents)["detail"] : *contents);
        if (node.has("shape") && node["shape"].toText() != "square")
            details.tags.push_back(node["shape"].toText());
        if (const auto sides = node.find("doors"))
            sides->forEachField([&](std::string_view side, const JsonNode& /*list*/) {
                sides->forEach(side, [&](const JsonNode& door) { describeDoor(door); });
            });
    }

    /// A door between two rooms is listed twice.
    void describeDoor(const JsonNode& node) {
        const auto door = plan_.doors.find(placeOf(node, bleed_));
        if (door == plan_.doors.end() || !door->second.details->notes.empty())
            return;
        for (const std::string_view field : {"desc", "secret", "trap"})
            if (const auto text = node.find(field))
                appendText(door->second.details.edit().notes, *text, field == "desc" ? "" : field);
    }

    void readFeatures() {
        Level& level = opened_.level;
        const auto features = root_.find("corridor_features");
        if (!features || !features->value().is_object())
            return;
        features->forEachField([&](std::string_view /*key*/, const JsonNode& feature) {
            feature.forEach("marks", [&](const JsonNode& mark) {
                const auto note = [&](auto& thing) {
                    appendText(thing.details.edit().notes,
                               feature[feature.has("detail") ? "detail" : "summary"]);
                };
                const Cell cell = placeOf(mark, 0); // Marks alone include the bleed already.
                if (const Room* room = level.rooms().at(cell))
                    level.change(RoomId(room->id), note);
                else if (const Hallway* hallway = level.hallways().at(cell))
                    level.change(HallwayId(hallway->id), note);
            });
        });
    }

    void placeStairs(Random& ids) {
        Level& level = opened_.level;
        root_.forEach("egress",
                      [&](const JsonNode& egress) { stairs_.emplace_back(placeOf(egress, bleed_), false); });
        for (const auto& [cell, down] : stairs_) {
            const std::string_view wayIn = firstItem(level, kinds::start) ? kinds::entrance : kinds::start;
            if (const auto free = nearestFreeCell(level, Area(floorBoxes(level, Box(cell).grown(1))), cell))
                level.put(Item{
                    .id = level.freshId<Item>(ids), .kind = Word(down ? kinds::exit : wayIn), .at = *free});
        }
    }

    const JsonNode& root_;
    JsonNode bits_;
    int bleed_ = 0;
    Opened opened_;
    CellPlan plan_;
    std::map<int, Room> rooms_;
    std::map<int, std::vector<Box>> roomCells_;
    std::vector<std::pair<Cell, bool>> stairs_; ///< With whether they lead down.
};

} // namespace

Opened readDonjon(const JsonNode& root) {
    return DonjonReader(root).read();
}

} // namespace undercroft
