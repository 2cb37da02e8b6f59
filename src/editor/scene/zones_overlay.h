// Draws the zones, and the cells that the chosen rule could use.
#pragma once

#include "editor/scene/overlay.h"
#include "editor/workspace.h"

namespace undercroft {

class ZonesOverlay : public Overlay {
    Q_OBJECT
public:
    ZonesOverlay(Workspace& workspace, QObject* parent);

    /// A negative rule shows none.
    void showRule(const ZoneId& zone, int rule);
    /// Row by row.
    const std::vector<Cell>& eligible() const { return eligible_; }
    void paint(QPainter& painter, const QRectF& exposed) const override;

private:
    void survey();

    Workspace& workspace_;
    ZoneId zone_;
    int rule_ = -1;
    std::vector<Cell> eligible_;
    LatestJob<std::vector<Cell>> job_;
};

} // namespace undercroft
