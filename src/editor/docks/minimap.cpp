#include "editor/docks/minimap.h"

#include <QMouseEvent>

namespace undercroft {

Minimap::Minimap(Workspace& workspace, Canvas& view)
    : Panel(workspace), view_(view), job_([this](Picture picture) {
          picture_ = std::move(picture);
          update();
      }) {
    setObjectName("minimapView");
    setMinimumSize(80, 60);
    refreshOn(&workspace.document(), &Document::settledChanged);
    refreshOn(&workspace, &Workspace::lookChanged);
    connect(&view, &Canvas::viewChanged, this, qOverload<>(&QWidget::update));
}

void Minimap::refresh() {
    const Look look{.theme = &workspace().theme(), .grid = false, .numbers = false, .items = false};
    job_.start([level = settled().level, size = size() * devicePixelRatio(), look](Cancel /*cancel*/) {
        return Picture{thumbnailOf(level, size, look), toRect(thumbnailFrame(level))};
    });
}

QTransform Minimap::cellsToPixels() const {
    const double scale =
        picture_.cells.size().scaled(size(), Qt::KeepAspectRatio).width() / picture_.cells.width();
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-picture_.cells.center().x(), -picture_.cells.center().y());
}

void Minimap::paintEvent(QPaintEvent* event) {
    Panel::paintEvent(event);
    QPainter painter(this);
    painter.fillRect(rect(), workspace().theme().rock);
    if (picture_.image.isNull())
        return;
    painter.drawImage(cellsToPixels().mapRect(picture_.cells), picture_.image);
    painter.setPen(QPen(workspace().theme().highlight, 2));
    painter.drawRect(cellsToPixels().mapRect(view_.visibleCells()) & rect().toRectF().adjusted(1, 1, -1, -1));
}

void Minimap::resizeEvent(QResizeEvent* /*event*/) {
    refreshIfSeen();
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    if (!picture_.image.isNull())
        view_.centerOn(cellsToPixels().inverted().map(event->position()));
}

} // namespace undercroft
