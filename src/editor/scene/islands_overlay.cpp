#include "editor/scene/islands_overlay.h"

#include "layout/adjacency.h"
#include "render/brushwork.h"

namespace undercroft {

IslandsOverlay::IslandsOverlay(Workspace& workspace, QObject* parent)
    : Overlay(parent), workspace_(workspace), job_([this](Survey found) {
          if (!survey_ || survey_->islands.count != found.islands.count)
              Q_EMIT workspace_.said(tr("%n island(s)", nullptr, found.islands.count));
          survey_ = std::move(found);
          Q_EMIT changed();
      }) {
    connect(&workspace.document(), &Document::changed, this, &IslandsOverlay::survey);
}

void IslandsOverlay::show(std::optional<IslandsBy> by) {
    by_ = by;
    survey_.reset();
    job_.cancel();
    survey();
    Q_EMIT changed();
}

void IslandsOverlay::survey() {
    if (by_)
        job_.start([level = workspace_.level(), by = *by_](Cancel /*cancel*/) {
            RoomList rooms(level);
            Islands islands = findIslands(level, rooms, by);
            return Survey{std::move(rooms), std::move(islands)};
        });
}

QColor IslandsOverlay::colourOf(const RoomId& room) const {
    constexpr int goldenAngle = 137;
    if (!survey_ || !survey_->rooms.contains(room))
        return Qt::transparent;
    return QColor::fromHsv((165 + survey_->islands.ofRoom[survey_->rooms.indexOf(room)] * goldenAngle) % 360,
                           200, 220, 105);
}

void IslandsOverlay::paint(QPainter& painter, const QRectF& exposed) const {
    if (!survey_)
        return;
    const Level& level = workspace_.level();
    const Box window = cellsUnder(exposed);
    if (by_ == IslandsBy::Hallways)
        for (const Hallway* hallway : level.hallways().in(window))
            fillArea(painter, hallway->area, colourOf(hallway->from));
    for (const Room* room : level.rooms().in(window))
        fillArea(painter, room->area, colourOf(room->id));
    if (by_ != IslandsBy::Adjacency || pixelsPerCell(painter) < 2)
        return;

    // Each edge runs by way of the rooms' overlap, so it never strays far from either.
    const QColor colour = workspace_.theme().highlight;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(screenPen(painter, colour, 2));
    painter.setBrush(colour);
    for (const Room* room : level.rooms().in(window.grown(level.recipe().maxGap + 1))) {
        const QPointF middle = toRect(room->area.core()).center();
        for (const Neighbour& neighbour : neighboursOf(level, *room)) {
            const Facing& facing = neighbour.facing;
            painter.drawLine(
                middle, toRect(Box::oriented(axisOf(facing.heading), facing.gap, facing.shared)).center());
        }
        painter.drawEllipse(middle, 0.25, 0.25);
    }
}

} // namespace undercroft
