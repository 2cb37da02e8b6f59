#include "editor/tools/edit_drag.h"

#include "layout/rejoin.h"
#include "render/brushwork.h"
#include "text/messages.h"

namespace undercroft {

EditDrag::EditDrag(Workspace& workspace, DragEdit edit)
    : workspace_(workspace), edit_(std::move(edit)), ids_(workspace.ids()()) {}

/// The edit for one place of the pointer, with all that it needs to be made on any thread.
struct EditDrag::Step {
    void make() {
        try {
            apply(draft, pointer, ids);
        } catch (const Refused& refused) {
            refusal = refused.cause;
        }
    }

    decltype(DragEdit::apply) apply; ///< It may remember the way that the pointer took.
    Draft draft;
    Pointer pointer;
    Random ids;
    std::optional<Refused::Cause> refusal;
};

EditDrag::Step EditDrag::stepTo(const Pointer& pointer) const {
    return {edit_.apply, workspace_.document().settled(), pointer, ids_};
}

bool EditDrag::hasShown(const Pointer& pointer) const {
    return shown_ && shown_->cell == pointer.cell && shown_->at.toPoint() == pointer.at.toPoint() &&
           shown_->modifiers == pointer.modifiers;
}

void EditDrag::move(const Pointer& pointer) {
    using namespace std::chrono_literals;
    last_ = pointer;
    if (stepping_)
        return;
    startStep();
    if (stepping_)
        workspace_.dragStep().await(20ms);
}

void EditDrag::startStep() {
    stepping_ = last_ && !hasShown(*last_);
    if (stepping_)
        workspace_.dragStep().start([this, step = stepTo(*last_)](Cancel /*cancel*/) mutable {
            step.make();
            return [this, step = std::move(step)]() mutable {
                show(std::move(step));
                startStep();
            };
        });
}

void EditDrag::show(Step step) {
    edit_.apply = std::move(step.apply);
    shown_ = step.pointer;
    if (!step.refusal)
        workspace_.document().preview(std::move(step.draft));
    else if (edit_.allOrNothing)
        workspace_.document().dropPreview();
    tell(step.refusal);
}

void EditDrag::tell(std::optional<Refused::Cause> refusal) {
    if (std::exchange(refused_, refusal.has_value()) || refusal)
        Q_EMIT workspace_.said(refusal ? Messages::of(*refusal) : QString());
}

void EditDrag::finish(const Pointer& pointer, bool moved) {
    workspace_.dragStep().cancel();
    if (!moved && edit_.onClick) {
        edit_.onClick();
        return;
    }
    const Draft shown{workspace_.level(), workspace_.selection()};
    std::optional<Step> last = hasShown(pointer) ? std::nullopt : std::optional(stepTo(pointer));
    const bool done = workspace_.editAtLength(edit_.name, [&](Draft& draft, Cancel cancel) {
        const Level before = draft.level;
        if (last)
            last->make();
        if (last && !last->refusal)
            draft = last->draft;
        else if (!edit_.allOrNothing || !last)
            draft = shown;
        if (edit_.rejoins)
            rejoin(draft.level, before, cancel);
    });
    if (last)
        tell(last->refusal);
    if (done && edit_.then && !refused_)
        edit_.then();
}

void EditDrag::paint(QPainter& painter) const {
    if (last_ && edit_.paint)
        edit_.paint(painter, *last_, refused_);
}

void paintSized(QPainter& painter, const Area& area, const QColor& colour) {
    const Box bounds = area.bounds();
    outlineArea(painter, area, colour, 2);
    const QPointF below(toRect(bounds).center().x(), bounds.bottom() + 16 / painter.worldTransform().m11());
    paintBadge(painter, below, QStringLiteral("%1 × %2").arg(bounds.width()).arg(bounds.height()), colour);
}

} // namespace undercroft
