#include "editor/menus.h"

#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace undercroft {
namespace {

using ActionIds = std::initializer_list<std::string_view>;

const ActionIds tools{"tool.select",
                      "",
                      "tool.room",
                      "tool.round",
                      "tool.octagon",
                      "tool.hallway",
                      "",
                      "tool.door",
                      "tool.arch",
                      "tool.locked",
                      "tool.secret",
                      "tool.oneWay",
                      "",
                      "tool.item",
                      "tool.zone",
                      "tool.water"};
const ActionIds clipboard{"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete", ""};
const ActionIds shaping{"edit.rotateRight",
                        "edit.rotateLeft",
                        "edit.flipAcross",
                        "edit.flipOver",
                        "",
                        "edit.merge",
                        "edit.split",
                        "edit.straighten",
                        ""};
const ActionIds aligning{"edit.alignLeft", "edit.alignCentre", "edit.alignRight",
                         "edit.alignTop",  "edit.alignMiddle", "edit.alignBottom"};

} // namespace

void Menus::install(QMainWindow& window, const Actions& actions) {
    const auto menu = [&](auto* parent, const QString& title, ActionIds ids) {
        QMenu* added = parent->addMenu(title);
        actions.fill(*added, ids);
        return added;
    };
    QMenuBar* bar = window.menuBar();
    menu(bar, tr("&File"),
         {"file.new", "file.newGenerated", "file.newWindow", "file.open", "file.recent", "", "file.save",
          "file.saveAs", "", "file.export", "file.exportAgain", "", "file.close"});
    QMenu* edit = menu(bar, tr("&Edit"), {"edit.undo", "edit.redo", ""});
    actions.fill(*edit, clipboard);
    actions.fill(*edit,
                 {"edit.selectAll", "edit.selectNone", "edit.invert", "", "edit.pin", "edit.saveStamp"});
    menu(menu(bar, tr("&Arrange"), shaping), tr("&Align"), aligning);
    actions.fill(*menu(bar, tr("&Tools"), tools), {"", "tool.joinRooms"});
    menu(bar, tr("&Level"),
         {"level.regenerate", "level.newSeed", "level.gallery", "level.replay", "", "level.rerollSelection",
          "level.addRooms", "level.rerollHallways", "level.rerollLocks", "level.rerollContents",
          "level.spread", "level.compact", "", "level.recompute", "level.renumber", "level.unpinAll", "",
          "level.kinds"});
    menu(bar, tr("&Play"),
         {"play.toggle", "play.here", "play.showMe", "play.bots", "", "play.restart", "play.stepBack", "",
          "play.fog", "play.monsters", "play.damage", "play.beside"});
    QMenu* view = menu(bar, tr("&View"),
                       {"view.zoomIn", "view.zoomOut", "view.actualSize", "view.fit", "", "view.grid",
                        "view.numbers", "view.pins", "view.night", ""});
    menu(view, tr("I&slands"), {"view.islands", "view.adjacency"});
    menu(view, tr("P&roof"), {"view.winningRoute", "view.stuckRoute", "view.keysNeeded", "view.distance"});
    menu(view, tr("Pan&els"),
         {"panel.generator", "panel.inspector", "panel.layers", "panel.items", "panel.outline",
          "panel.minimap", "panel.history", "panel.problems", "panel.zones", "panel.bots"});
    menu(view, tr("&Language"), {"language.system", "language.en", "language.de", "language.ru"});
    menu(bar, tr("&Help"), {"help.welcome", "help.commands", "", "help.about"});

    auto* main = window.findChild<QToolBar*>(QStringLiteral("mainBar"));
    actions.fill(*main, {"file.new", "file.open", "file.save", "file.export", "", "edit.undo", "edit.redo",
                         "", "level.regenerate", "level.newSeed", "level.gallery", "level.recompute", "",
                         "view.fit", "view.grid", "view.night", "", "play.toggle"});
    qobject_cast<QToolButton*>(main->widgetForAction(actions["play.toggle"]))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    actions.fill(*window.findChild<QToolBar*>(QStringLiteral("toolBar")), tools);
}

void Menus::popUp(QWidget& parent, const Actions& actions, QPoint position) {
    auto* menu = new QMenu(&parent);
    menu->setObjectName("contextMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const ActionIds ids : {clipboard, shaping})
        actions.fill(*menu, ids);
    if (actions["edit.alignLeft"]->isEnabled())
        actions.fill(*menu->addMenu(tr("&Align")), aligning);
    actions.fill(*menu, {"edit.pin", "level.rerollSelection", "edit.saveStamp", "", "play.here"});
    for (QAction* action : menu->actions())
        if (!action->isEnabled())
            menu->removeAction(action);
    menu->popup(position);
}

} // namespace undercroft
