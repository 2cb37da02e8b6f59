#include "editor/tools/placing_tools.h"

#include "edit/doors.h"
#include "edit/items.h"
#include "edit/mixtures.h"
#include "model/catalogue.h"
#include "model/floor.h"
#include "render/brushwork.h"
#include "render/symbols.h"
#include "text/names.h"

namespace undercroft {
namespace {

void paintForbidden(QPainter& painter, Cell cell, const Theme& theme) {
    const QRectF rect = inflated(toRect(Box(cell)), -0.05);
    painter.setOpacity(1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(screenPen(painter, theme.warning, 2));
    painter.setBrush(withAlpha(theme.warning, 50));
    painter.drawEllipse(rect);
    painter.drawLine(inflated(rect, -0.13).bottomLeft(), inflated(rect, -0.13).topRight());
}

bool comesSingly(const Item& item) {
    return item.kind == kinds::start || item.kind == kinds::exit || item.kind == kinds::key;
}

} // namespace

void offerKey(Workspace& workspace, const DoorId& door) {
    const Word key = workspace.level()[door].key;
    const auto opensIt = [&](const Item& item) { return item.key == key && item.kind == kinds::key; };
    if (workspace.level()[door].kind == DoorKind::Locked &&
        std::ranges::none_of(workspace.level().items().all(), opensIt))
        Q_EMIT workspace.itemWanted({.kind = Word(kinds::key), .key = key}, true);
}

QString DoorTool::hint() const {
    return kind_ == DoorKind::OneWay
               ? tr("Click a hallway or a door. Click a one-way door again to turn it round.")
               : tr("Click a hallway, a door, or the wall between two rooms.");
}

std::unique_ptr<Drag> DoorTool::press(const Pointer& /*pointer*/) {
    DragEdit edit{.name = tr("Place %1").arg(Names::ofDoorKind(kind_))};
    edit.apply = [kind = kind_](Draft& draft, const Pointer& now, Random& ids) {
        draft.selection = Selection(placeDoor(draft.level, now.cell, kind, ids));
    };
    edit.then = [this] { offerKey(workspace(), *document().selection().of<Door>().begin()); };
    return std::make_unique<EditDrag>(workspace(), std::move(edit));
}

void DoorTool::paint(QPainter& painter, const std::optional<Pointer>& pointer) const {
    if (!pointer)
        return;
    try {
        Level trial = level();
        Random ids(0);
        const Door& door = trial[placeDoor(trial, pointer->cell, kind_, ids)];
        painter.setOpacity(0.75);
        fillArea(painter, Area(door.box), theme().floor);
        paintDoor(painter, door, passageOf(trial, door), theme());
    } catch (const Refused&) {
        paintForbidden(painter, pointer->cell, theme());
    }
}

void ItemTool::hold(Item item, std::function<void()> placed) {
    item_ = std::move(item);
    placed_ = std::move(placed);
}

QString ItemTool::hint() const {
    if (placed_)
        return tr("Click where the %1 goes. Esc leaves it for later.").arg(Names::ofKey(item_.key));
    return (comesSingly(item_) ? tr("%1: click to place it.")
                               : tr("%1: click to place one, or drag to place many."))
        .arg(Names::ofKind(level(), item_.kind));
}

std::unique_ptr<Drag> ItemTool::press(const Pointer& pointer) {
    const bool single = placed_ || comesSingly(item_);
    DragEdit edit{.name = tr("Place %1").arg(Names::ofKind(level(), item_.kind)), .then = placed_};
    edit.apply = [item = item_, single, stroke = std::vector{pointer.cell}](Draft& draft, const Pointer& now,
                                                                            Random& ids) mutable {
        while (stroke.back() != now.cell)
            stroke.push_back(stroke.back() + headingOf(now.cell - stroke.back()));
        draft.selection = {};
        const std::span<const Cell> cells = single ? std::span(stroke).last(1) : stroke;
        for (const Cell cell : cells) {
            item.at = cell;
            if (cells.size() == 1 || !objectionTo(draft.level, item.kind, cell))
                draft.selection.add(placeItem(draft.level, item, ids));
        }
    };
    return std::make_unique<EditDrag>(workspace(), std::move(edit));
}

void ItemTool::paint(QPainter& painter, const std::optional<Pointer>& pointer) const {
    if (!pointer)
        return;
    Item ghost = item_;
    ghost.at = pointer->cell;
    painter.setOpacity(0.7);
    paintItem(painter, ghost, kindOf(level(), ghost.kind), theme());
    if (objectionTo(level(), ghost.kind, ghost.at))
        paintForbidden(painter, ghost.at, theme());
}

QString StampTool::hint() const {
    return tr("%1: click to place it.").arg(toQString(stamp_.name));
}

std::unique_ptr<Drag> StampTool::press(const Pointer& /*pointer*/) {
    const auto place = [piece = stamp_.level,
                        joining = workspace().joining()](Draft& draft, const Pointer& now, Random& ids) {
        draft.selection = paste(draft.level, *piece, now.cell, joining, ids);
    };
    return std::make_unique<EditDrag>(
        workspace(),
        DragEdit{.name = tr("Place %1").arg(toQString(stamp_.name)), .apply = place, .rejoins = true});
}

void StampTool::paint(QPainter& painter, const std::optional<Pointer>& pointer) const {
    if (!pointer)
        return;
    const Level& piece = *stamp_.level;
    const Offset shift = pointer->cell - boundsOf(piece, everythingIn(piece)).centre();
    const Area floor = Area(floorBoxes(piece, limits::world())) + shift;
    painter.setOpacity(0.7);
    fillArea(painter, floor, theme().floor);
    outlineArea(painter, floor, theme().highlight, 2);
    for (const Item& item : piece.items().all())
        paintItem(painter, moved(item, Motion::by(shift)), kindOf(piece, item.kind), theme());
}

} // namespace undercroft
