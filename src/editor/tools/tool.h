// A tool turns a press of the mouse into a drag. A drag then moves, and is finished or dropped.
#pragma once

#include "editor/workspace.h"

#include <QCursor>

namespace undercroft {

struct Pointer {
    QPointF at; ///< In cells.
    Cell cell;
    Qt::KeyboardModifiers modifiers;
    double pixel = 1; ///< The size of a pixel, in cells.

    bool has(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

/// To cancel a drag, the view destroys it and drops the document's preview.
class Drag {
public:
    Drag() = default;
    virtual ~Drag() = default;
    Q_DISABLE_COPY_MOVE(Drag)

    /// Called only once the pointer has really moved.
    virtual void move(const Pointer& pointer) = 0;
    /// `moved` is false for a click.
    virtual void finish(const Pointer& pointer, bool moved) = 0;
    virtual void paint(QPainter& /*painter*/) const {}
};

class Tool {
public:
    explicit Tool(Workspace& workspace) : workspace_(workspace) {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    /// How to use it, for the status bar.
    virtual QString hint() const = 0;
    /// Null if the press was all there is to do.
    virtual std::unique_ptr<Drag> press(const Pointer& pointer) = 0;
    virtual QCursor cursor(const Pointer& /*pointer*/) const { return Qt::CrossCursor; }
    /// Handles and ghosts, while no drag is going on. `pointer` is unset when it is off the map.
    virtual void paint(QPainter& /*painter*/, const std::optional<Pointer>& /*pointer*/) const {}

protected:
    Workspace& workspace() const { return workspace_; }
    Document& document() const { return workspace_.document(); }
    const Level& level() const { return workspace_.level(); }
    const Theme& theme() const { return workspace_.theme(); }

private:
    Workspace& workspace_;
};

} // namespace undercroft
