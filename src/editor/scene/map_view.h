// The editor's map: it shows the document, and hands the mouse to the current tool.
#pragma once

#include "editor/scene/canvas.h"
#include "editor/scene/overlay.h"
#include "editor/tools/tool.h"

namespace undercroft {

class MapView : public Canvas {
    Q_OBJECT
public:
    MapView(Workspace& workspace, QWidget* parent);

    void setTool(Tool* tool);
    void addOverlay(Overlay* overlay);
    void fitLevel();
    bool isSharp() const { return map_->isSharp() && marks_->isSharp(); }

    /// Where the pointer last was on the map, such as before it went to a menu.
    Cell lastCell() const { return lastCell_; }
    /// Unset while the pointer is off the map.
    const std::optional<Pointer>& pointer() const { return pointer_; }

Q_SIGNALS:
    void pointerMoved();
    /// Esc was pressed with no gesture to cancel.
    void escaped();
    void nudged(undercroft::Offset by);
    void menuWanted(QPoint globalPosition);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    const Pointer& track(QPointF pixel, Qt::KeyboardModifiers modifiers);
    void cancelDrag();
    void paintMarks(QPainter& painter, const QRectF& exposed) const;
    void paintGesture(QPainter& painter) const;
    void showSelectionChange(const Selection& before);

    Workspace& workspace_;
    CachedLayer* map_;
    CachedLayer* marks_;
    std::vector<Overlay*> overlays_;
    Tool* tool_ = nullptr;
    std::unique_ptr<Drag> drag_;
    std::optional<Pointer> pointer_;
    Kinds kinds_; ///< As they were last painted.
    Cell lastCell_;
    QPoint pressedAt_;
    bool dragMoved_ = false;
    bool keepFitted_ = true; ///< Until the designer pans, zooms or edits.
};

} // namespace undercroft
