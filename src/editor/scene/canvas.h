// A view of an endless map, which pans and zooms.
#pragma once

#include "editor/scene/cached_layer.h"

#include <QGraphicsView>

namespace undercroft {

/// Middle-drag or Space-drag pans, the wheel scrolls, and Ctrl+wheel or a pinch zooms at the pointer.
class Canvas : public QGraphicsView {
    Q_OBJECT
public:
    using Box = undercroft::Box; // Hides QFrame::Box.

    /// Pixels a cell, at 100%.
    static constexpr double actualSize = 32;

    explicit Canvas(QWidget* parent);

    double zoom() const { return transform().m11(); }
    void zoomTo(double pixelsPerCell);
    void zoomBySteps(int steps);
    /// Shows all of the box, as large as is useful.
    void fit(const Box& box);
    /// Brings the box into view, changing as little as it can.
    void reveal(const Box& box);

    QPointF toCells(QPointF pixel) const { return viewportTransform().inverted().map(pixel); }
    QPoint toPixel(Cell cell) const;
    QRectF visibleCells() const;

    /// Layers stack in the order that they are added. The scene owns them.
    Layer* addLayer(Layer::Paint paint);
    CachedLayer* addCachedLayer(CachedLayer::Backing backing, Layer::Paint paint);

Q_SIGNALS:
    void viewChanged();

protected:
    /// The colour of the map where there is nothing.
    void setRock(const QColor& colour) { rock_ = colour; }
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void panBy(QPoint pixels);
    bool isPanning() const { return panFrom_.has_value() || spaceHeld_; }
    void setToolCursor(const QCursor& cursor);

    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void zoomAround(QPointF pixel, double pixelsPerCell);
    double steppedZoom(int steps) const;
    void updateCursor();

    std::optional<QPoint> panFrom_;
    bool spaceHeld_ = false;
    int wheelRemainder_ = 0;
    QCursor toolCursor_;
    QColor rock_;
    double paintedZoom_ = 0;
    std::vector<CachedLayer*> cachedLayers_;
};

} // namespace undercroft
