// A scene item that covers the whole map and paints the exposed part of it.
#pragma once

#include <QGraphicsItem>

#include <functional>

namespace undercroft {

/// The scene holds a few layers, never an item for each thing: that is a hundred times faster on a large
/// level.
class Layer : public QGraphicsItem {
public:
    /// Paints in cells, and is told which are exposed.
    using Paint = std::function<void(QPainter&, const QRectF&)>;

    explicit Layer(Paint paint);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void paintDirectly(QPainter& painter, const QRectF& exposed) const { paint_(painter, exposed); }

private:
    Paint paint_;
};

} // namespace undercroft
