// A drag that previews an edit. The edit is made afresh from the settled level at every step, so the way that
// the pointer took leaves no trace.
#pragma once

#include "editor/tools/tool.h"

namespace undercroft {

struct DragEdit {
    QString name;
    /// If it is refused, the last preview stays.
    std::function<void(Draft&, const Pointer&, Random& ids)> apply;
    /// What a click does instead. Unset, a click applies the edit like a drag.
    std::function<void()> onClick;
    /// Over the preview. The flag says that the edit was refused where the pointer now is.
    std::function<void(QPainter&, const Pointer&, bool)> paint;
    /// After the edit has been committed.
    std::function<void()> then;
    bool allOrNothing = false; ///< A refusal takes the last preview away too.
    bool rejoins = false;      ///< Rooms that it has parted are joined again when it ends.
};

class EditDrag : public Drag {
public:
    EditDrag(Workspace& workspace, DragEdit edit);

    void move(const Pointer& pointer) override;
    void finish(const Pointer& pointer, bool moved) override;
    void paint(QPainter& painter) const override;

private:
    Workspace& workspace_;
    DragEdit edit_;
    Random ids_;
    std::optional<Pointer> last_;
    bool refused_ = false;
};

/// The outline of a rectangle that is being dragged out, with its size.
void paintSized(QPainter& painter, const Area& area, const QColor& colour);

} // namespace undercroft
