#include "editor/tools/select_tool.h"

#include "edit/doors.h"
#include "edit/hallways.h"
#include "edit/mixtures.h"
#include "editor/tools/handles.h"
#include "editor/tools/picking.h"
#include "render/brushwork.h"

namespace undercroft {
namespace {

class RubberBand : public Drag {
public:
    /// A click toggles `under`, or with nothing there keeps just `kept`.
    RubberBand(Workspace& workspace, QPointF from, Selection kept, std::optional<ThingId> under)
        : workspace_(workspace), band_(from, from), kept_(std::move(kept)), under_(under) {}

    void move(const Pointer& pointer) override { band_.setBottomRight(pointer.at); }

    void finish(const Pointer& /*pointer*/, bool moved) override {
        if (moved)
            kept_.add(thingsWithin(workspace_, cellsUnder(band_.normalized())));
        else if (under_ && kept_.contains(Selection(*under_)))
            kept_ = kept_.without(Selection(*under_));
        else if (under_)
            kept_.add(Selection(*under_));
        workspace_.document().select(kept_);
    }

    void paint(QPainter& painter) const override {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(screenPen(painter, workspace_.theme().highlight, 1));
        painter.setBrush(withAlpha(workspace_.theme().highlight, 35));
        painter.drawRect(band_.normalized());
    }

private:
    Workspace& workspace_;
    QRectF band_;
    Selection kept_;
    std::optional<ThingId> under_;
};

} // namespace

QString SelectTool::hint() const {
    return tr("Drag a room, a hallway, a door or an item. Shift adds to the selection, and Alt-click picks "
              "what lies beneath.");
}

std::unique_ptr<Drag> SelectTool::press(const Pointer& pointer) {
    if (auto drag = pressHandle(workspace(), pointer))
        return drag;
    const Selection before = document().selection();
    const std::vector<ThingId> stack = thingsAt(workspace(), pointer);
    const bool extends = pointer.has(Qt::ShiftModifier) || pointer.has(Qt::ControlModifier);
    if (extends || stack.empty())
        return std::make_unique<RubberBand>(workspace(), pointer.at, extends ? before : Selection(),
                                            stack.empty() ? std::nullopt : std::optional(stack.front()));

    // A zone or terrain that is selected is dragged, though a room lies over it.
    const auto held =
        std::ranges::find_if(stack, [&](const ThingId& id) { return before.contains(Selection(id)); });
    const bool holdsLower =
        held != stack.end() &&
        (before.size() > 1 || before.of<Room>().size() + before.of<Hallway>().size() == 0);
    ThingId clicked = stack.front();
    if (pointer.has(Qt::AltModifier))
        clicked = stack[(held == stack.end() ? 1 : held - stack.begin() + 1) % stack.size()];
    if (pointer.has(Qt::AltModifier) || !holdsLower)
        document().select(Selection(clicked));
    DragEdit edit = dragFrom(pointer.cell);
    edit.onClick = [this, clicked] { document().select(Selection(clicked)); };
    return std::make_unique<EditDrag>(workspace(), std::move(edit));
}

DragEdit SelectTool::dragFrom(Cell from) const {
    const Selection& selection = document().selection();
    if (selection.size() == 1 && !selection.of<Door>().empty())
        return {tr("Move Door"),
                [id = *selection.of<Door>().begin()](Draft& draft, const Pointer& now, Random&) {
                    moveDoor(draft.level, id, now.cell);
                }};
    if (selection.size() == 1 && !selection.of<Hallway>().empty())
        return {tr("Steer Hallway"),
                [id = *selection.of<Hallway>().begin(), from](Draft& draft, const Pointer& now, Random&) {
                    if (now.cell != from)
                        steerHallway(draft.level, id, from, now.cell);
                }};
    QString name = tr("Move Selection");
    if (!selection.of<Room>().empty())
        name = selection.of<Room>().size() == 1 ? tr("Drag Room") : tr("Drag Rooms");
    else if (selection.size() == 1 && !selection.of<Item>().empty())
        name = tr("Move Item");
    return {
        .name = name,
        .apply = [from](Draft& draft, const Pointer& now,
                        Random&) { moveThings(draft.level, draft.selection, Motion::by(now.cell - from)); },
        .rejoins = true};
}

QCursor SelectTool::cursor(const Pointer& pointer) const {
    return cursorOverHandle(workspace(), pointer)
        .value_or(thingsAt(workspace(), pointer).empty() ? Qt::ArrowCursor : Qt::SizeAllCursor);
}

void SelectTool::paint(QPainter& painter, const std::optional<Pointer>& pointer) const {
    if (const std::vector<ThingId> stack = pointer ? thingsAt(workspace(), *pointer) : std::vector<ThingId>();
        !stack.empty())
        std::visit(
            [&](const auto& id) {
                outlineArea(painter, areaOf(level()[id]), withAlpha(theme().highlight, 150), 1);
            },
            stack.front());
    paintHandles(painter, workspace());
}

} // namespace undercroft
