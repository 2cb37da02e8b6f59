#include "editor/tools/handles.h"

#include "edit/rooms.h"
#include "edit/zones.h"
#include "editor/tools/edit_drag.h"
#include "geometry/shapes.h"
#include "model/contents.h"
#include "render/brushwork.h"

namespace undercroft {
namespace {

constexpr double handlePixels = 4.5;

/// Empty if there is nothing to resize, or it is too small on screen for handles.
Box resizable(const Workspace& workspace, double pixel) {
    const Selection& selection = workspace.selection();
    if (selection.size() != 1 || selection.of<Room>().size() + selection.of<Zone>().size() != 1)
        return {};
    const Box bounds = boundsOf(workspace.level(), selection);
    return std::max(bounds.width(), bounds.height()) / pixel >= 5 * handlePixels ? bounds : Box();
}

/// A handle is named by the way that it points from the middle.
QPointF placeOf(Offset handle, const Box& bounds) {
    return toRect(bounds).center() + QPointF(handle.dx * bounds.width(), handle.dy * bounds.height()) / 2;
}

constexpr std::array<Offset, 8> handles{
    {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

std::optional<Offset> handleAt(const Workspace& workspace, const Pointer& pointer) {
    const Box bounds = resizable(workspace, pointer.pixel);
    for (const Offset handle : handles)
        if (const QPointF place = placeOf(handle, bounds);
            !bounds.empty() &&
            inflated({place, place}, (handlePixels + 1) * pointer.pixel).contains(pointer.at))
            return handle;
    return std::nullopt;
}

Box draggedBounds(const Box& bounds, Offset handle, QPointF to) {
    const auto dragged = [](Span span, int side, double edge) {
        if (side < 0)
            span.lo = std::min(qRound(edge), span.hi - 1);
        else if (side > 0)
            span.hi = std::max(qRound(edge), span.lo + 1);
        return span;
    };
    return {dragged(bounds.xs(), handle.dx, to.x()), dragged(bounds.ys(), handle.dy, to.y())};
}

} // namespace

void reshapeAndReport(Workspace& workspace, Draft& draft, const RoomId& room, const Area& area, Random& ids) {
    const Reshaped result = reshapeRoom(draft.level, room, area, ids);
    draft.selection = result.rooms;
    Q_EMIT workspace.said(
        result.itemsMoved == 0
            ? QString()
            : Workspace::tr("Moved %n item(s) to the nearest free floor.", nullptr, result.itemsMoved));
}

std::unique_ptr<Drag> pressHandle(Workspace& workspace, const Pointer& pointer) {
    const std::optional<Offset> handle = handleAt(workspace, pointer);
    if (!handle)
        return nullptr;
    const Box bounds = resizable(workspace, pointer.pixel);
    const bool isRoom = !workspace.selection().of<Room>().empty();
    const auto resize = [&workspace, bounds, handle, isRoom](Draft& draft, const Pointer& now, Random& ids) {
        const Box wanted = draggedBounds(bounds, *handle, now.at);
        if (isRoom) {
            const RoomId id = *draft.selection.of<Room>().begin();
            reshapeAndReport(workspace, draft, id, stretched(draft.level[id].area, wanted), ids);
        } else {
            changeZone(draft.level, *draft.selection.of<Zone>().begin(),
                       [&](Zone& zone) { zone.area = stretched(zone.area, wanted); });
        }
    };
    return std::make_unique<EditDrag>(
        workspace,
        DragEdit{.name = isRoom ? Workspace::tr("Resize Room") : Workspace::tr("Resize Zone"),
                 .apply = resize,
                 .onClick = [] {},
                 .paint =
                     [&workspace](QPainter& painter, const Pointer&, bool refused) {
                         paintSized(painter, Area(boundsOf(workspace.level(), workspace.selection())),
                                    refused ? workspace.theme().warning : workspace.theme().highlight);
                     },
                 .rejoins = true});
}

std::optional<Qt::CursorShape> cursorOverHandle(const Workspace& workspace, const Pointer& pointer) {
    const std::optional<Offset> handle = handleAt(workspace, pointer);
    if (!handle)
        return std::nullopt;
    if (handle->dx == 0 || handle->dy == 0)
        return handle->dx == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    return handle->dx == handle->dy ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

void paintHandles(QPainter& painter, const Workspace& workspace) {
    const double pixel = 1 / painter.worldTransform().m11();
    const Box bounds = resizable(workspace, pixel);
    if (bounds.empty())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(screenPen(painter, workspace.theme().highlight, 1.5));
    painter.setBrush(Qt::white);
    for (const Offset handle : handles)
        painter.drawRect(
            inflated({placeOf(handle, bounds), placeOf(handle, bounds)}, (handlePixels - 1) * pixel));
}

} // namespace undercroft
