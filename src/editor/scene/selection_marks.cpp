#include "editor/scene/selection_marks.h"

#include "render/brushwork.h"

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

} // namespace undercroft
