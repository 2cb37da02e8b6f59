#include "editor/tools/drawing_tools.h"

#include "edit/hallways.h"
#include "edit/rooms.h"
#include "edit/terrain.h"
#include "edit/zones.h"
#include "editor/tools/handles.h"
#include "render/brushwork.h"

namespace undercroft {
namespace {

/// The selected room if the box touches it, or else the one that it covers most.
std::optional<RoomId> roomToReshape(const Draft& draft, const Box& box) {
    const Found<Room> near = draft.level.rooms().in(box.grown(1));
    const auto merit = [&](const Room* room) {
        return std::pair(draft.selection.contains(room->id), (room->area & Area(box)).cellCount());
    };
    return near.empty() ? std::nullopt : std::optional(std::ranges::max(near, {}, merit)->id);
}

/// A room, or a new junction where the cell is on a hallway.
RoomId endAt(Level& level, Cell cell, Random& ids) {
    if (const Room* room = level.rooms().at(cell))
        return room->id;
    return addJunction(level, HallwayId(level.hallways().at(cell)->id), cell, ids);
}

const Area* floorAt(const Level& level, Cell cell) {
    if (const Room* room = level.rooms().at(cell))
        return &room->area;
    const Hallway* hallway = level.hallways().at(cell);
    return hallway ? &hallway->area : nullptr;
}

void paintCellUnder(QPainter& painter, const std::optional<Pointer>& pointer, const Theme& theme) {
    if (pointer)
        outlineArea(painter, Area(Box(pointer->cell)), theme.highlight, 1);
}

} // namespace

QString RoomTool::hint() const {
    return tr("Drag to draw a room. Shift-drag adds to a room, and Ctrl-drag cuts from one. Alt leaves a new "
              "room unjoined.");
}

std::unique_ptr<Drag> RoomTool::press(const Pointer& pointer) {
    const Cell from = pointer.cell;
    const bool adds = pointer.has(Qt::ShiftModifier);
    const bool cuts = pointer.has(Qt::ControlModifier);
    DragEdit edit{.name = tr("Draw Room"), .rejoins = true};
    edit.paint = [this, from, cuts](QPainter& painter, const Pointer& now, bool refused) {
        paintSized(painter, shapeIn(Box::spanning(from, now.cell), shape_),
                   refused || cuts ? theme().warning : theme().highlight);
    };
    if (adds || cuts) {
        edit.name = cuts ? tr("Cut from Room") : tr("Add to Room");
        edit.apply = [&desk = workspace(), form = shape_, from, cuts](Draft& draft, const Pointer& now,
                                                                      Random& ids) {
            const Area shape = shapeIn(Box::spanning(from, now.cell), form);
            if (const std::optional<RoomId> id = roomToReshape(draft, shape.bounds()))
                reshapeAndReport(desk, draft, *id,
                                 cuts ? draft.level[*id].area - shape : draft.level[*id].area | shape, ids);
        };
    } else {
        edit.onClick = [this] {
            Q_EMIT workspace().said(tr("Drag from one corner of the room to the other."));
        };
        edit.apply = [form = shape_, from, joining = workspace().joining()](Draft& draft, const Pointer& now,
                                                                            Random& ids) {
            const bool joins = (joining == Joining::ToNearest) != now.has(Qt::AltModifier);
            draft.selection = Selection(addRoom(draft.level, shapeIn(Box::spanning(from, now.cell), form),
                                                joins ? Joining::ToNearest : Joining::None, ids));
        };
    }
    return std::make_unique<EditDrag>(workspace(), std::move(edit));
}

void RoomTool::paint(QPainter& painter, const std::optional<Pointer>& pointer) const {
    paintCellUnder(painter, pointer, theme());
}

QString HallwayTool::hint() const {
    return tr("Drag from one room to another to join them, or onto a hallway to make a junction.");
}

std::unique_ptr<Drag> HallwayTool::press(const Pointer& pointer) {
    if (!floorAt(level(), pointer.cell)) {
        Q_EMIT workspace().said(tr("Begin in a room or on a hallway."));
        return nullptr;
    }
    const auto join = [from = pointer.cell](Draft& draft, const Pointer& now, Random& ids) {
        const Area* target = floorAt(draft.level, now.cell);
        if (!target || target == floorAt(draft.level, from))
            return;
        const RoomId first = endAt(draft.level, from, ids);
        const RoomId second = endAt(draft.level, now.cell, ids);
        draft.selection = Selection(joinRooms(draft.level, first, second, ids));
    };
    const auto paint = [this, from = pointer.at](QPainter& painter, const Pointer& now, bool refused) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(screenPen(painter, refused ? theme().warning : theme().highlight, 1.5, Qt::DashLine));
        painter.drawLine(from, now.at);
    };
    return std::make_unique<EditDrag>(
        workspace(),
        DragEdit{.name = tr("Draw Hallway"), .apply = join, .paint = paint, .allOrNothing = true});
}

void HallwayTool::paint(QPainter& painter, const std::optional<Pointer>& pointer) const {
    if (const Area* area = pointer ? floorAt(level(), pointer->cell) : nullptr)
        outlineArea(painter, *area, theme().highlight, 1);
}

QString ZoneTool::hint() const {
    return tr("Drag to add to the selected zone, or to begin one. Ctrl-drag cuts. Esc ends this zone, so "
              "that the next drag begins another.");
}

std::unique_ptr<Drag> ZoneTool::press(const Pointer& pointer) {
    if (auto drag = pointer.modifiers == Qt::NoModifier ? pressHandle(workspace(), pointer) : nullptr;
        drag && !document().selection().of<Zone>().empty())
        return drag;
    const Cell from = pointer.cell;
    const bool cuts = pointer.has(Qt::ControlModifier);
    const Ids<Zone>& selected = document().selection().of<Zone>();
    const Zone* zone = selected.size() == 1 && level()[*selected.begin()].scope == Scope::Area
                           ? &level()[*selected.begin()]
                           : nullptr;
    if (!zone && cuts)
        zone = level().zones().at(from);
    if (!zone && cuts)
        return nullptr;
    DragEdit edit{.name = cuts ? tr("Cut from Zone") : tr("Draw Zone")};
    edit.apply = [from, cuts, id = zone ? zone->id : ZoneId()](Draft& draft, const Pointer& now,
                                                               Random& ids) {
        const Area box(Box::spanning(from, now.cell));
        if (!id.empty())
            changeZone(draft.level, id,
                       [&](Zone& changed) { changed.area = cuts ? changed.area - box : changed.area | box; });
        draft.selection = Selection(id.empty() ? addZone(draft.level, Scope::Area, box, ids) : id);
    };
    edit.paint = [this, from, cuts](QPainter& painter, const Pointer& now, bool refused) {
        paintSized(painter, Area(Box::spanning(from, now.cell)),
                   refused || cuts ? theme().warning : theme().highlight);
    };
    edit.then = [this] { workspace().actions()["panel.zones"]->trigger(); };
    return std::make_unique<EditDrag>(workspace(), std::move(edit));
}

void ZoneTool::paint(QPainter& painter, const std::optional<Pointer>& pointer) const {
    paintCellUnder(painter, pointer, theme());
    if (!document().selection().of<Zone>().empty())
        paintHandles(painter, workspace());
}

QString WaterTool::hint() const {
    return tr("Drag to flood the floor. Ctrl-drag dries it. Water blocks nothing.");
}

std::unique_ptr<Drag> WaterTool::press(const Pointer& pointer) {
    const bool dries = pointer.has(Qt::ControlModifier);
    const auto lay = [from = pointer.cell, dries](Draft& draft, const Pointer& now, Random& ids) {
        layWater(draft.level, Box::spanning(from, now.cell), dries, ids);
    };
    return std::make_unique<EditDrag>(
        workspace(), DragEdit{.name = dries ? tr("Remove Water") : tr("Add Water"), .apply = lay});
}

} // namespace undercroft
