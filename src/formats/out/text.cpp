// A roguelike's ASCII map.
#include "formats/out/cell_map.h"
#include "formats/out/exporters.h"
#include "formats/text_legend.h"
#include "model/catalogue.h"
#include "model/floor.h"
#include "text/names.h"

namespace undercroft {

Exported exportText(const Level& level) {
    Exported exported;
    Grid<char> map = cellMap(level, exportFrame(level, 1, exported.notices));
    const Box frame = map.box();
    for (const Item* item : inDrawingOrder(level, level.items().in(frame))) {
        const auto* const entry =
            std::ranges::find(itemSymbols, kindOf(level, item->kind).glyph, &ItemSymbol::kind);
        if (entry != itemSymbols.end() && map[item->at] == tile::floor)
            map.fill(item->bounds(), entry->symbol);
    }
    for (const Door* door : standingDoors(level, frame))
        if ((door->kind == DoorKind::Arch || door->kind == DoorKind::Secret) &&
            map[door->box.origin()] == tile::door)
            map.fill(door->box, door->kind == DoorKind::Arch ? archSymbol : secretSymbol);

    // The title line is part of the format, so it is not translated.
    exported.bytes = QStringLiteral("%1 (origin %2, %3)\n")
                         .arg(toQString(level.header().details.name).simplified(),
                              QString::number(frame.left()), QString::number(frame.top()))
                         .toStdString();
    for (int y = frame.top(); y < frame.bottom(); ++y) {
        const std::string_view row(map.row(y).data(), map.row(y).size());
        exported.bytes.append(row.substr(0, row.find_last_not_of(tile::rock) + 1)) += '\n';
    }
    exported.notices << QCoreApplication::translate("Export",
                                                    "A text map has only cells: locks, one-way doors, what "
                                                    "chests hold, zones, names and notes were left out.");
    return exported;
}

} // namespace undercroft
