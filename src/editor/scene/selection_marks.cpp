#include "editor/scene/selection_marks.h"

#include "model/catalogue.h"
#include "render/brushwork.h"
#include "render/symbols.h"

namespace undercroft {

void paintSelection(QPainter& painter, const Level& level, const Selection& selection, const QRectF& exposed,
                    const Theme& theme) {
    const double scale = pixelsPerCell(painter);
    const bool outlined = scale >= 3;
    const Box window = cellsUnder(inflated(exposed, 4 / scale));
    const QColor wash = withAlpha(theme.highlight, outlined ? 40 : 150);
    forEachThingType([&]<class Thing> {
        constexpr bool hasArea = requires(Thing thing) { thing.area; };
        if (selection.of<Thing>().empty() || (!hasArea && !outlined))
            return;
        for (const Thing* thing : level.table<Thing>().in(window)) {
            if (!selection.contains(thing->id))
                continue;
            const Area area = areaOf(*thing);
            fillArea(painter, area, wash);
            if (outlined)
                outlineArea(painter, area, theme.highlight, std::clamp(std::round(scale / 8), 2.0, 3.0));
        }
    });
}

QLineF lineOf(const Level& level, const Hallway& hallway) {
    return {middleOf(level[hallway.from].area.centre()), middleOf(level[hallway.to].area.centre())};
}

void paintBrokenHallways(QPainter& painter, const Level& level, const Selection& selection,
                         const Theme& theme) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Hallway* hallway : level.brokenHallways()) {
        painter.setPen(screenPen(painter, selection.contains(hallway->id) ? theme.highlight : theme.warning,
                                 2.5, Qt::DashLine));
        painter.drawLine(lineOf(level, *hallway));
    }
}

void paintLinks(QPainter& painter, const Level& level, const Selection& selection, const Theme& theme) {
    constexpr std::size_t mostLinked = 8;
    if (selection.size() > mostLinked)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    const auto link = [&](const Word& key, const Box& from, const auto& others, auto isPartner) {
        painter.setPen(screenPen(painter, theme.tint(colourOfKey(key)), 2, Qt::DashLine));
        for (const auto& other : others.all())
            if (other.key == key && isPartner(other))
                painter.drawLine(toRect(from).center(), toRect(other.bounds()).center());
    };
    const auto isKey = [](const Item& item) { return item.kind == kinds::key; };
    for (const DoorId& id : selection.of<Door>())
        if (level[id].kind == DoorKind::Locked)
            link(level[id].key, level[id].box, level.items(), isKey);
    for (const ItemId& id : selection.of<Item>()) {
        const Item& item = level[id];
        if (!item.key.empty())
            link(item.key, item.bounds(), level.items(),
                 [&](const Item& other) { return isKey(other) != isKey(item); });
        if (!item.key.empty() && isKey(item))
            link(item.key, item.bounds(), level.doors(),
                 [](const Door& door) { return door.kind == DoorKind::Locked; });
    }
    painter.setPen(screenPen(painter, theme.highlight, 1.5));
    painter.setBrush(Qt::white);
    for (const HallwayId& id : selection.of<Hallway>())
        for (const Cell waypoint : level[id].waypoints)
            painter.drawEllipse(middleOf(waypoint), 0.25, 0.25);
}

} // namespace undercroft
