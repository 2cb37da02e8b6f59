#include "editor/commands/edit_commands.h"

#include "edit/alignment.h"
#include "edit/hallways.h"
#include "edit/mixtures.h"
#include "edit/pins.h"
#include "edit/rooms.h"
#include "editor/questions.h"
#include "editor/tools/picking.h"
#include "formats/level_file.h"
#include "layout/rejoin.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace undercroft {
namespace {

bool anything(const Selection& selection) {
    return !selection.empty();
}

bool anyRoom(const Selection& selection) {
    return !selection.of<Room>().empty();
}

bool severalRooms(const Selection& selection) {
    return selection.of<Room>().size() > 1;
}

QString clipboardType() {
    return QStringLiteral("application/x-undercroft");
}

void moveAndRejoin(Draft& draft, const Motion& motion, Cancel cancel) {
    const Level before = draft.level;
    moveThings(draft.level, draft.selection, motion, cancel);
    rejoin(draft.level, before, cancel);
}

} // namespace

EditCommands::EditCommands(Workspace& workspace, MapView& view)
    : QObject(&workspace), workspace_(workspace), view_(view) {
    const QUndoStack& history = workspace.document().history();
    for (QAction* action : {workspace.actions().adopt({"edit.undo", {}, "Ctrl+Z", "undo"},
                                                      history.createUndoAction(this, tr("&Undo"))),
                            workspace.actions().adopt({"edit.redo", {}, "Ctrl+Shift+Z; Ctrl+Y", "redo"},
                                                      history.createRedoAction(this, tr("&Redo")))})
        action->setIconText(plainText(*action));
    addSelecting();
    addClipboard();
    addShaping();
    addNudges();
}

void EditCommands::add(const ActionSpec& spec, Applies applies, std::function<void()> run) {
    QAction* action = workspace_.actions().add(spec, std::move(run));
    action->setEnabled(false);
    const auto enable = [this, action, applies = std::move(applies)] {
        action->setEnabled(applies(workspace_.document().settled().selection));
    };
    connect(&workspace_.document(), &Document::selected, action, enable);
    connect(&workspace_.document(), &Document::settledChanged, action, enable);
}

void EditCommands::addEdit(const ActionSpec& spec, Applies applies,
                           std::function<void(Draft&, Cancel)> change) {
    add(spec, std::move(applies), [this, id = spec.id, change = std::move(change)] {
        workspace_.editAtLength(plainText(*workspace_.actions()[id]), change);
    });
}

void EditCommands::addSelecting() {
    Actions& actions = workspace_.actions();
    Document& document = workspace_.document();
    actions.add({"edit.selectAll", tr("Select &All"), "Ctrl+A"},
                [&] { document.select(everythingPickable(workspace_)); });
    add({"edit.selectNone", tr("Select &None"), "Ctrl+Shift+A"}, anything, [&] { document.select({}); });
    actions.add({"edit.invert", tr("&Invert Selection"), "Ctrl+I"},
                [&] { document.select(everythingPickable(workspace_).without(document.selection())); });
    add(
        {"edit.pin", tr("Pin &or Unpin"), "P", "pin"},
        [](const Selection& s) { return anyRoom(s) || !s.of<Hallway>().empty(); },
        [this] {
            const auto isPinned = [&](const auto& id) { return workspace_.level()[id].pinned; };
            const Selection& selection = workspace_.selection();
            const bool pins = !std::ranges::all_of(selection.of<Room>(), isPinned) ||
                              !std::ranges::all_of(selection.of<Hallway>(), isPinned);
            workspace_.editAtLength(pins ? tr("Pin") : tr("Unpin"), [&](Draft& draft, Cancel) {
                setPinned(draft.level, draft.selection, pins);
            });
        });
}

void EditCommands::addClipboard() {
    const auto remove = [](Draft& draft, Cancel) {
        deleteThings(draft.level, std::exchange(draft.selection, {}));
    };
    add({"edit.cut", tr("Cu&t"), "Ctrl+X"}, anything, [this, remove] {
        if (copy())
            workspace_.editAtLength(tr("Cut"), remove);
    });
    add({"edit.copy", tr("&Copy"), "Ctrl+C"}, anything, [this] { copy(); });
    workspace_.actions().add({"edit.paste", tr("&Paste"), "Ctrl+V"}, [this] { pasteFromClipboard(); });
    addEdit({"edit.duplicate", tr("Duplicat&e"), "Ctrl+D"}, anything, [this](Draft& draft, Cancel) {
        const Level piece = copyOf(draft.level, draft.selection);
        const Box bounds = boundsOf(piece, everythingIn(piece));
        const Level before = draft.level;
        draft.selection =
            paste(draft.level, piece,
                  bounds.centre() + Offset{bounds.width() + (anyRoom(draft.selection) ? 2 : 0), 0},
                  workspace_.joining(), workspace_.ids());
        rejoin(draft.level, before);
    });
    addEdit({"edit.delete", tr("&Delete"), "Del; Backspace"}, anything, remove);
    add({"edit.saveStamp", tr("Save as &Stamp…")}, anything, [this] { saveStamp(); });
}

bool EditCommands::copy() {
    QByteArray text;
    if (!workspace_.editAtLength(plainText(*workspace_.actions()["edit.copy"]), [&](Draft& draft, Cancel) {
            text = QByteArray::fromStdString(levelText(copyOf(draft.level, draft.selection)));
        }))
        return false;
    auto* data = new QMimeData;
    data->setData(clipboardType(), text);
    data->setText(QString::fromUtf8(text));
    QApplication::clipboard()->setMimeData(data);
    return true;
}

void EditCommands::pasteFromClipboard() {
    const QMimeData* data = QApplication::clipboard()->mimeData();
    const QByteArray text = data && data->hasFormat(clipboardType())
                                ? data->data(clipboardType())
                                : QApplication::clipboard()->text().toUtf8();
    const Cell at = view_.pointer() ? view_.pointer()->cell : cellsUnder(view_.visibleCells()).centre();
    try {
        workspace_.editAtLength(tr("Paste"), [&](Draft& draft, Cancel) {
            const boost::json::value tree = parseJson({text.begin(), text.end()});
            const Level piece = readLevel(JsonNode(tree)).level;
            const Level before = draft.level;
            draft.selection = paste(draft.level, piece, at, workspace_.joining(), workspace_.ids());
            rejoin(draft.level, before);
        });
    } catch (const FileError& error) {
        Q_EMIT workspace_.said(tr("The clipboard holds no part of a level (%1).").arg(error.message()));
    }
}

void EditCommands::saveStamp() {
    const Draft settled = workspace_.document().settled();
    const QString name = askName(workspace_.window(), tr("Save as Stamp"));
    if (name.isEmpty())
        return;
    Stamp stamp{name.toStdString(), std::make_shared<Level>(copyOf(settled.level, settled.selection))};
    if (workspace_.changeLibrary([&](Library& library) {
            library.stamps[stamp.name = unusedName(library.stamps, stamp.name)] = stamp;
        })) {
        workspace_.actions()["panel.items"]->trigger();
        Q_EMIT workspace_.said(tr("“%1” is now among the items.").arg(QString::fromStdString(stamp.name)));
    }
}

void EditCommands::addShaping() {
    const auto addTurn = [&](const ActionSpec& spec, int quarterTurns, bool flipped) {
        addEdit(
            spec, [](const Selection& s) { return anyRoom(s) || !s.of<Zone>().empty(); },
            [=](Draft& draft, Cancel cancel) {
                moveAndRejoin(draft,
                              Motion::within(boundsOf(draft.level, draft.selection), quarterTurns, flipped),
                              cancel);
            });
    };
    addTurn({"edit.rotateRight", tr("Rotate &Right"), "Z"}, 1, false);
    addTurn({"edit.rotateLeft", tr("Rotate &Left"), "Shift+Z"}, 3, false);
    addTurn({"edit.flipAcross", tr("Flip &Horizontally"), "X"}, 0, true);
    addTurn({"edit.flipOver", tr("Flip &Vertically"), "Y"}, 2, true);
    addEdit({"edit.merge", tr("&Merge Rooms"), "Ctrl+M"}, severalRooms, [](Draft& draft, Cancel) {
        draft.selection = Selection(mergeRooms(draft.level, draft.selection.of<Room>()));
    });
    addEdit(
        {"edit.split", tr("Spl&it Room"), "Ctrl+Shift+M"},
        [](const Selection& s) { return s.of<Room>().size() == 1; },
        [this](Draft& draft, Cancel) {
            draft.selection =
                splitRoom(draft.level, RoomId(*draft.selection.of<Room>().begin()), workspace_.ids()).rooms;
        });
    addEdit(
        {"edit.straighten", tr("Clear &Waypoints")},
        [](const Selection& s) { return !s.of<Hallway>().empty(); },
        [](Draft& draft, Cancel) {
            for (const HallwayId& id : draft.selection.of<Hallway>())
                if (!draft.level[id].waypoints.empty())
                    reshapeHallway(draft.level, id, {}, draft.level[id].width);
        });
    const std::array<ActionSpec, 6> alignments{{{"edit.alignLeft", tr("Align Left Edges")},
                                                {"edit.alignCentre", tr("Align Centres")},
                                                {"edit.alignRight", tr("Align Right Edges")},
                                                {"edit.alignTop", tr("Align Top Edges")},
                                                {"edit.alignMiddle", tr("Align Middles")},
                                                {"edit.alignBottom", tr("Align Bottom Edges")}}};
    for (std::size_t i = 0; i < alignments.size(); ++i)
        addEdit(alignments[i], severalRooms, [i](Draft& draft, Cancel cancel) {
            const Level before = draft.level;
            alignRooms(draft.level, draft.selection.of<Room>(), static_cast<Alignment>(i), cancel);
            rejoin(draft.level, before, cancel);
        });
}

/// The arrow keys belong to the map alone, since lists and fields need them too.
void EditCommands::addNudges() {
    connect(&view_, &MapView::nudged, this, [this](Offset by) {
        workspace_.editAtLength(
            tr("Nudge"), [by](Draft& draft, Cancel cancel) { moveAndRejoin(draft, Motion::by(by), cancel); },
            QStringLiteral("nudge"));
    });
}

} // namespace undercroft
