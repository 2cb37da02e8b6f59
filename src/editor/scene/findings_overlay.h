// Shows on the map what the proof, the bots or the last game found.
#pragma once

#include "editor/scene/overlay.h"
#include "editor/workspace.h"

namespace undercroft {

/// What there is to draw. Every part may be empty.
struct Sketch {
    std::shared_ptr<const Board> board;
    std::vector<QRgb> wash; ///< For each spot of the board.
    std::vector<Cell> path;
    QColor pathColour;
    struct Badge {
        Cell at;
        QString text;
        QColor colour;
    };
    std::vector<Badge> badges;
};

class SketchOverlay : public Overlay {
    Q_OBJECT
public:
    using Overlay::Overlay;

    void show(Sketch sketch);
    const Sketch& sketch() const { return sketch_; }
    void paint(QPainter& painter, const QRectF& exposed) const override;

private:
    void paintWash(QPainter& painter, const Box& window) const;

    Sketch sketch_;
};

/// With no other view chosen, it shades what cannot be reached.
class ProofOverlay : public SketchOverlay {
    Q_OBJECT
public:
    enum class View : std::uint8_t { Unreachable, WinningRoute, StuckRoute, KeysNeeded, Distance };

    ProofOverlay(Workspace& workspace, QObject* parent);
    void setView(View view);

private:
    void redraw();

    Workspace& workspace_;
    View view_ = View::Unreachable;
    LatestJob<Sketch> job_;
};

/// From blue through yellow to red, as the share goes from 0 to 1.
QRgb heatColour(double share);

} // namespace undercroft
