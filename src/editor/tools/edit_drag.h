// A drag that previews an edit. The edit is made afresh from the settled level at every step, so the way that
// the pointer took leaves no trace.
#pragma once

#include "edit/refused.h"
#include "editor/tools/tool.h"

namespace undercroft {

struct DragEdit {
    QString name;
    /// It runs off the UI thread and may outlast the drag, so it holds copies of what it needs. If it is
    /// refused, the last preview stays.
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

/// A step that is quick shows in the same frame. While a slow one is worked out, the window carries on, and
/// the next step goes to wherever the pointer has got to.
class EditDrag : public Drag {
public:
    EditDrag(Workspace& workspace, DragEdit edit);
    ~EditDrag() override { workspace_.dragStep().cancel(); }
    Q_DISABLE_COPY_MOVE(EditDrag)

    void move(const Pointer& pointer) override;
    void finish(const Pointer& pointer, bool moved) override;
    void paint(QPainter& painter) const override;

private:
    struct Step;

    bool hasShown(const Pointer& pointer) const;
    Step stepTo(const Pointer& pointer) const;
    void startStep();
    void show(Step step);
    void tell(std::optional<Refused::Cause> refusal);

    Workspace& workspace_;
    DragEdit edit_;
    Random ids_;
    std::optional<Pointer> last_;
    std::optional<Pointer> shown_;
    bool stepping_ = false;
    bool refused_ = false;
};

/// The outline of a rectangle that is being dragged out, with its size.
void paintSized(QPainter& painter, const Area& area, const QColor& colour);

} // namespace undercroft
