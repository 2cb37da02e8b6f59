#include "editor/tools/edit_drag.h"

#include "layout/connect.h"
#include "render/brushwork.h"
#include "text/messages.h"

namespace undercroft {

EditDrag::EditDrag(Workspace& workspace, DragEdit edit)
    : workspace_(workspace), edit_(std::move(edit)), ids_(workspace.ids()()) {}

void EditDrag::move(const Pointer& pointer) {
    const auto corner = [](const Pointer& each) { return each.at.toPoint(); };
    const std::optional<Pointer> before = std::exchange(last_, pointer);
    if (before && before->cell == pointer.cell && corner(*before) == corner(pointer) &&
        before->modifiers == pointer.modifiers)
        return;
    try {
        Draft draft = workspace_.document().settled();
        Random ids = ids_;
        edit_.apply(draft, pointer, ids);
        workspace_.document().preview(std::move(draft));
        if (std::exchange(refused_, false))
            Q_EMIT workspace_.said({});
    } catch (const Refused& refusal) {
        refused_ = true;
        if (edit_.allOrNothing)
            workspace_.document().dropPreview();
        Q_EMIT workspace_.said(Messages::of(refusal.cause));
    }
}

void EditDrag::finish(const Pointer& pointer, bool moved) {
    if (!moved && edit_.onClick) {
        edit_.onClick();
        return;
    }
    move(pointer);
    Document& document = workspace_.document();
    Draft draft{document.level(), document.selection()};
    if (edit_.rejoins)
        rejoin(draft.level, document.settled().level);
    document.commit(edit_.name, std::move(draft));
    if (edit_.then && !refused_)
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
