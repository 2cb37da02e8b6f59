#include "editor/scene/zones_overlay.h"

#include "render/brushwork.h"
#include "zones/populate.h"

namespace undercroft {
namespace {

std::pair<int, int> rowFirst(Cell cell) {
    return {cell.y, cell.x};
}

} // namespace

ZonesOverlay::ZonesOverlay(Workspace& workspace, QObject* parent)
    : Overlay(parent), workspace_(workspace), job_([this](std::vector<Cell> cells) {
          eligible_ = std::move(cells);
          Q_EMIT changed();
      }) {
    connect(&workspace.document(), &Document::settledChanged, this, &ZonesOverlay::survey);
}

void ZonesOverlay::showRule(const ZoneId& zone, int rule) {
    if (std::tie(zone_, rule_) == std::tie(zone, rule))
        return;
    zone_ = zone;
    rule_ = rule;
    survey();
}

void ZonesOverlay::survey() {
    const Level& level = workspace_.document().settled().level;
    const Zone* zone = level.zones().find(zone_);
    if (zone && rule_ >= 0 && rule_ < std::ssize(zone->rules)) {
        job_.start([level, id = zone_, rule = rule_](Cancel /*cancel*/) {
            std::vector<Cell> cells = eligibleCells(level, id, rule);
            std::ranges::sort(cells, {}, rowFirst);
            return cells;
        });
        return;
    }
    job_.cancel();
    if (!std::exchange(eligible_, {}).empty())
        Q_EMIT changed();
}

void ZonesOverlay::paint(QPainter& painter, const QRectF& exposed) const {
    const QColor violet(0x9b59d0);
    const Box window = cellsUnder(inflated(exposed, 2 / pixelsPerCell(painter)));
    if (!workspace_.layers().hidden[Layers::of<Zone>()])
        workspace_.level().zones().forEachIn(
            window, [&](const Zone& zone) { outlineArea(painter, zone.area, withAlpha(violet, 170), 1); });
    painter.setRenderHint(QPainter::Antialiasing, false);
    const double inset = crisp(painter, 0.08, 0);
    for (auto cell = std::ranges::lower_bound(eligible_, rowFirst(window.origin()), {}, rowFirst);
         cell != eligible_.end() && cell->y < window.bottom();) {
        if (window.contains(*cell))
            painter.fillRect(inflated(toRect(Box(*cell++)), -inset), withAlpha(violet, 85));
        else
            cell = std::ranges::lower_bound(
                cell, eligible_.end(), rowFirst({window.left(), cell->y + (cell->x < window.left() ? 0 : 1)}),
                {}, rowFirst);
    }
}

} // namespace undercroft
