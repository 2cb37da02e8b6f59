// Universal VTT: a picture with sight lines, doors and lights. The players see it, so it gives nothing away.
#include "formats/json_writer.h"
#include "formats/out/cell_map.h"
#include "formats/out/exporters.h"
#include "formats/out/pictures.h"
#include "formats/out/spoilers.h"
#include "geometry/outline.h"
#include "model/catalogue.h"
#include "model/floor.h"
#include "text/names.h"

#include <numbers>

namespace undercroft {

Exported exportVtt(const Level& level) {
    using boost::json::array;
    using boost::json::object;
    Exported exported;
    const Level shown = withoutSpoilers(level);
    const ExportSettings& settings = level.header().exporting;
    const Box frame = exportFrame(level, 2, exported.notices);
    const std::string picture = pngOf(boundedPicture(shown, frame, lookOf(settings), 16'384));

    const auto point = [&](QPointF at) {
        return object{{"x", at.x() - frame.left()}, {"y", at.y() - frame.top()}};
    };
    const auto polylines = [&](const std::vector<Box>& boxes) {
        array lines;
        for (const std::vector<Cell>& outline : outlinesOf(Area(boxes) & Area(frame))) {
            array& line = lines.emplace_back(array()).get_array();
            for (const Cell corner : outline)
                line.push_back(point(QPointF(corner.x, corner.y)));
        }
        return lines;
    };
    array portals;
    for (const Door* door : standingDoors(shown, frame)) {
        const QRectF rect = toRect(door->box);
        const QPointF half =
            passageOf(shown, *door) == Axis::X ? QPointF(0, rect.height() / 2) : QPointF(rect.width() / 2, 0);
        if (door->kind != DoorKind::Arch)
            portals.push_back({{"position", point(rect.center())},
                               {"bounds", array{point(rect.center() - half), point(rect.center() + half)}},
                               {"rotation", half.x() == 0 ? std::numbers::pi / 2 : 0.0},
                               {"closed", true},
                               {"freestanding", false}});
    }
    array lights;
    std::vector<Box> solids;
    for (const Item* item : shown.items().in(frame)) {
        if (const int range = numberOf(shown, *item, "light"); range > 0)
            lights.push_back({{"position", point(middleOf(item->at))},
                              {"range", range},
                              {"intensity", 1},
                              {"color", "ffffc878"},
                              {"shadows", true}});
        if (kindOf(shown, item->kind).solid)
            solids.push_back(item->bounds());
    }

    JsonWriter out;
    out.object([&] {
        const object fields{{"format", 0.3},
                            {"resolution",
                             {{"map_origin", {{"x", 0}, {"y", 0}}},
                              {"map_size", {{"x", frame.width()}, {"y", frame.height()}}},
                              {"pixels_per_grid", settings.pixelsPerCell}}},
                            {"line_of_sight", polylines(floorBoxes(shown, frame))},
                            {"objects_line_of_sight", polylines(solids)},
                            {"portals", std::move(portals)},
                            {"lights", std::move(lights)},
                            {"environment", {{"baked_lighting", false}, {"ambient_light", "ffffffff"}}}};
        for (const auto& field : fields) {
            out.field(field.key(), field.value());
            out.breakLine(1);
        }
        out.field("image", QByteArray::fromStdString(picture).toBase64().toStdString());
    });
    exported.bytes = out.take() + '\n';

    for (const Door* door : standingDoors(level, frame))
        if (const Offset at = door->box.origin() - frame.origin(); door->isGate())
            exported.notices << QCoreApplication::translate("Export",
                                                            "To be set by hand, in column %1 and row %2: %3.")
                                    .arg(at.dx + 1)
                                    .arg(at.dy + 1)
                                    .arg(Names::of(level, door->id));
    if (shown.doors().size() != level.doors().size())
        exported.notices << QCoreApplication::translate(
            "Export", "A secret door is a cell of rock, with a sight wall on each side.");
    if (shown.items().size() != level.items().size())
        exported.notices << QCoreApplication::translate(
            "Export", "Monsters, traps and what chests hold were left out.");
    return exported;
}

} // namespace undercroft
