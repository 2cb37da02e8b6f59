#include "editor/scene/map_view.h"

#include "editor/scene/selection_marks.h"
#include "editor/tools/picking.h"
#include "model/floor.h"

#include <QApplication>
#include <QMouseEvent>

namespace undercroft {

MapView::MapView(Workspace& workspace, QWidget* parent)
    : Canvas(parent),
      workspace_(workspace),
      map_(addCachedLayer(CachedLayer::Backing::Opaque,
                          [this](QPainter& painter, const QRectF& exposed) {
                              paintLevel(painter, workspace_.level(), exposed, workspace_.look());
                          })),
      marks_(addCachedLayer(CachedLayer::Backing::Clear, [this](QPainter& painter, const QRectF& exposed) {
          paintMarks(painter, exposed);
      })) {
    setObjectName("map");
    setAccessibleName(tr("Map"));
    setRock(workspace.theme().rock);
    setAcceptDrops(true);
    addLayer([this](QPainter& painter, const QRectF& /*exposed*/) { paintGesture(painter); });

    const Document* document = &workspace.document();
    connect(document, &Document::changed, this, [this](const Patch& patch) {
        if (patch.changesHeader() && std::exchange(kinds_, workspace_.level().header().kinds) != kinds_)
            map_->invalidate();
        map_->invalidate(patch, workspace_.level());
        marks_->invalidate(patch, workspace_.level());
        scene()->update();
    });
    connect(document, &Document::selectionChanged, this, &MapView::showSelectionChange);
    connect(document, &Document::settledChanged, this, &MapView::cancelDrag);
    connect(document, &Document::selected, this, &MapView::cancelDrag);
    connect(&workspace, &Workspace::revealWanted, this, &MapView::reveal);
    connect(document, &Document::wasReset, this, &MapView::fitLevel);
    connect(&workspace, &Workspace::lookChanged, this, [this] {
        setRock(workspace_.theme().rock);
        map_->invalidate();
        marks_->invalidate();
    });
    connect(this, &Canvas::viewChanged, this, [this] { keepFitted_ = false; });
}

void MapView::setTool(Tool* tool) {
    cancelDrag();
    tool_ = tool;
    setToolCursor(pointer_ ? tool->cursor(*pointer_) : QCursor());
    scene()->update();
}

void MapView::addOverlay(Overlay* overlay) {
    overlays_.push_back(overlay);
    connect(overlay, &Overlay::changed, this, [this] { marks_->invalidate(); });
}

void MapView::fitLevel() {
    fit(floorBounds(workspace_.level()));
    keepFitted_ = true;
}

void MapView::paintMarks(QPainter& painter, const QRectF& exposed) const {
    for (const Overlay* overlay : overlays_) {
        painter.save();
        overlay->paint(painter, exposed);
        painter.restore();
    }
    paintSelection(painter, workspace_.level(), workspace_.document().selection(), exposed,
                   workspace_.theme());
}

void MapView::paintGesture(QPainter& painter) const {
    paintBrokenHallways(painter, workspace_.level(), workspace_.document().selection(), workspace_.theme());
    paintLinks(painter, workspace_.level(), workspace_.selection(), workspace_.theme());
    if (drag_)
        drag_->paint(painter);
    else if (tool_)
        tool_->paint(painter, pointer_);
}

void MapView::showSelectionChange(const Selection& before) {
    constexpr std::size_t mostWorthFinding = 200;
    const Selection& after = workspace_.document().selection();
    scene()->update();
    if (before.size() + after.size() > mostWorthFinding) {
        marks_->invalidate();
        return;
    }
    for (const Selection* selection : {&before, &after})
        selection->forEach([&]<class Thing>(const Id<Thing>& id) {
            if (const Thing* thing = workspace_.level().table<Thing>().find(id))
                marks_->invalidate(thing->bounds());
        });
}

const Pointer& MapView::track(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    const QRectF world = toRect(limits::world());
    const QPointF exact = toCells(pixel + QPointF(0.5, 0.5));
    const QPointF at(std::clamp(exact.x(), world.left(), world.right() - 1),
                     std::clamp(exact.y(), world.top(), world.bottom() - 1));
    const Pointer& pointer =
        pointer_.emplace(Pointer{at, {qFloor(at.x()), qFloor(at.y())}, modifiers, 1 / zoom()});
    lastCell_ = pointer.cell;
    Q_EMIT pointerMoved();
    return pointer;
}

void MapView::cancelDrag() {
    if (std::exchange(drag_, nullptr)) {
        workspace_.document().dropPreview();
        scene()->update();
    }
}

void MapView::mousePressEvent(QMouseEvent* event) {
    Canvas::mousePressEvent(event);
    if (event->button() != Qt::LeftButton || isPanning() || !tool_)
        return;
    cancelDrag();
    pressedAt_ = event->pos();
    dragMoved_ = false;
    keepFitted_ = false;
    drag_ = tool_->press(track(event->position(), event->modifiers()));
    scene()->update();
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void MapView::contextMenuEvent(QContextMenuEvent* event) {
    if (drag_) {
        cancelDrag();
        return;
    }
    if (event->reason() == QContextMenuEvent::Mouse) {
        const std::vector<ThingId> stack = thingsAt(workspace_, track(event->pos(), {}));
        if (std::ranges::none_of(
                stack, [&](const ThingId& id) { return workspace_.selection().contains(Selection(id)); }))
            workspace_.document().select(stack.empty() ? Selection() : Selection(stack.front()));
    }
    Q_EMIT menuWanted(event->globalPos());
}

/// Pressing in the palette has already taken the right tool, so a drop from there is a click. Files are for
/// the window.
void MapView::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->source() &&
                       event->source() == window()->findChild<QWidget*>(QStringLiteral("itemList")));
}

void MapView::dragMoveEvent(QDragMoveEvent* event) {
    track(event->position(), {});
    scene()->update();
    event->accept();
}

void MapView::dragLeaveEvent(QDragLeaveEvent* event) {
    leaveEvent(event);
}

void MapView::dropEvent(QDropEvent* event) {
    const Pointer pointer = track(event->position(), {});
    if (const std::unique_ptr<Drag> drag = tool_->press(pointer))
        drag->finish(pointer, false);
    workspace_.actions()["tool.select"]->trigger();
    setFocus();
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    constexpr int slackPixels = 4;
    Canvas::mouseMoveEvent(event);
    const Pointer pointer = track(event->position(), event->modifiers());
    dragMoved_ = dragMoved_ || (event->pos() - pressedAt_).manhattanLength() >= slackPixels;
    if (drag_ && dragMoved_)
        drag_->move(pointer);
    else if (!drag_ && tool_)
        setToolCursor(tool_->cursor(pointer));
    scene()->update();
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && drag_) {
        mouseMoveEvent(event);
        std::exchange(drag_, nullptr)->finish(track(event->position(), event->modifiers()), dragMoved_);
        workspace_.document().dropPreview();
    }
    Canvas::mouseReleaseEvent(event);
}

void MapView::keyPressEvent(QKeyEvent* event) {
    constexpr int bigStep = 5;
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    if (const auto* const arrow = std::ranges::find(arrows, event->key()); arrow != arrows.end() && !drag_) {
        const Offset step = stepOf(directions.at(arrow - arrows.begin())) *
                            (event->modifiers().testFlag(Qt::ShiftModifier) ? bigStep : 1);
        if (workspace_.selection().empty())
            panBy(QPoint(step.dx, step.dy) * qRound(actualSize));
        else
            Q_EMIT nudged(step);
    } else if (event->key() != Qt::Key_Escape)
        Canvas::keyPressEvent(event);
    else if (drag_)
        cancelDrag();
    else
        Q_EMIT escaped();
}

void MapView::leaveEvent(QEvent* event) {
    Canvas::leaveEvent(event);
    pointer_.reset();
    Q_EMIT pointerMoved();
    scene()->update();
}

void MapView::resizeEvent(QResizeEvent* event) {
    const bool refit = keepFitted_;
    Canvas::resizeEvent(event);
    if (refit)
        fitLevel();
    Q_EMIT viewChanged();
    keepFitted_ = refit;
}

void MapView::hideEvent(QHideEvent* event) {
    cancelDrag();
    Canvas::hideEvent(event);
}

} // namespace undercroft
