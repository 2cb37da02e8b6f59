#include "editor/scene/canvas.h"

#include "render/brushwork.h"
#include "render/theme.h"

#include <QNativeGestureEvent>
#include <QScrollBar>

namespace undercroft {
namespace {

constexpr double leastZoom = 1.0 / 4096;
constexpr double mostZoom = 192;

/// Cells that are a whole number of pixels give an even grid.
double evenZoom(double pixelsPerCell) {
    return pixelsPerCell >= 4 ? std::floor(pixelsPerCell + 0.001) : pixelsPerCell;
}

} // namespace

Canvas::Canvas(QWidget* parent) : QGraphicsView(parent) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(AnchorViewCenter);
    setViewportUpdateMode(FullViewportUpdate);
    setInteractive(false);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    zoomTo(actualSize);
}

Layer* Canvas::addLayer(Layer::Paint paint) {
    auto* layer = new Layer(std::move(paint));
    scene()->addItem(layer);
    return layer;
}

CachedLayer* Canvas::addCachedLayer(CachedLayer::Backing backing, Layer::Paint paint) {
    CachedLayer* layer = cachedLayers_.emplace_back(new CachedLayer(backing, std::move(paint)));
    scene()->addItem(layer);
    return layer;
}

void Canvas::zoomTo(double pixelsPerCell) {
    zoomAround(viewport()->rect().center(), pixelsPerCell);
}

void Canvas::zoomBySteps(int steps) {
    zoomTo(steppedZoom(steps));
}

double Canvas::steppedZoom(int steps) const {
    constexpr double stepsPerDoubling = 3;
    const double step = std::round(std::log2(zoom()) * stepsPerDoubling) + steps;
    const double exact = std::exp2(step / stepsPerDoubling);
    return evenZoom(exact >= 4 ? exact + 0.5 : exact);
}

void Canvas::zoomAround(QPointF pixel, double pixelsPerCell) {
    constexpr double marginPixels = 8'000;
    const QPointF anchor = toCells(pixel);
    const double scale = std::clamp(pixelsPerCell, leastZoom, mostZoom);
    setSceneRect(inflated(toRect(limits::world()), marginPixels / scale));
    setTransform(QTransform::fromScale(scale, scale));
    panBy((viewportTransform().map(anchor) - pixel).toPoint());
    Q_EMIT viewChanged();
}

void Canvas::fit(const Box& box) {
    const QRectF rect = box.empty() ? QRectF(-18, -11, 36, 22) : inflated(toRect(box), 2);
    const QSizeF room = viewport()->size().shrunkBy(QMargins() + 6);
    zoomTo(std::min(actualSize * 1.5,
                    evenZoom(std::min(room.width() / rect.width(), room.height() / rect.height()))));
    centerOn(rect.center());
}

void Canvas::reveal(const Box& box) {
    constexpr double legible = 12;
    const QRectF rect = inflated(toRect(box), 1);
    const QSizeF needed = rect.size() * std::max(zoom(), legible);
    if (needed.width() > viewport()->width() || needed.height() > viewport()->height()) {
        fit(box);
    } else if (zoom() < legible || !visibleCells().contains(rect)) {
        zoomTo(std::max(zoom(), legible));
        centerOn(rect.center());
    }
}

QPoint Canvas::toPixel(Cell cell) const {
    return mapFromScene(middleOf(cell));
}

QRectF Canvas::visibleCells() const {
    return viewportTransform().inverted().mapRect(viewport()->rect().toRectF());
}

/// The map's tiles cover the view, except past the edge of the world and while a zoom is catching up.
void Canvas::drawBackground(QPainter* painter, const QRectF& rect) {
    if (paintedZoom_ != zoom() || !toRect(limits::world()).contains(rect) ||
        !std::ranges::all_of(cachedLayers_, &CachedLayer::isSharp))
        painter->fillRect(rect, rock_);
    paintedZoom_ = zoom();
}

void Canvas::panBy(QPoint pixels) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pixels.y());
}

void Canvas::scrollContentsBy(int dx, int dy) {
    QGraphicsView::scrollContentsBy(dx, dy);
    Q_EMIT viewChanged();
}

void Canvas::setToolCursor(const QCursor& cursor) {
    toolCursor_ = cursor;
    updateCursor();
}

void Canvas::updateCursor() {
    const QCursor hand = panFrom_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    viewport()->setCursor(isPanning() ? hand : toolCursor_);
}

bool Canvas::viewportEvent(QEvent* event) {
    const auto* gesture = dynamic_cast<QNativeGestureEvent*>(event);
    if (!gesture || gesture->gestureType() != Qt::ZoomNativeGesture)
        return QGraphicsView::viewportEvent(event);
    zoomAround(gesture->position(), zoom() * (1 + gesture->value()));
    return true;
}

void Canvas::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        wheelRemainder_ += event->angleDelta().y();
        if (const int steps = wheelRemainder_ / QWheelEvent::DefaultDeltasPerStep; steps != 0)
            zoomAround(event->position(), steppedZoom(steps));
        wheelRemainder_ %= QWheelEvent::DefaultDeltasPerStep;
        return;
    }
    const QPoint pixels = event->pixelDelta().isNull() ? event->angleDelta() * 2 / 3 : event->pixelDelta();
    panBy(
        -(event->modifiers().testFlag(Qt::ShiftModifier) && pixels.x() == 0 ? pixels.transposed() : pixels));
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton || (spaceHeld_ && event->button() == Qt::LeftButton))
        panFrom_ = event->pos();
    updateCursor();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (panFrom_)
        panBy(std::exchange(*panFrom_, event->pos()) - event->pos());
}

void Canvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    panFrom_.reset();
    updateCursor();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(event->key() == Qt::Key_Space);
    spaceHeld_ = spaceHeld_ || event->isAccepted();
    updateCursor();
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    spaceHeld_ = spaceHeld_ && (event->key() != Qt::Key_Space || event->isAutoRepeat());
    updateCursor();
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    spaceHeld_ = false;
    updateCursor();
    QGraphicsView::focusOutEvent(event);
}

} // namespace undercroft
