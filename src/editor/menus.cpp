#include "editor/menus.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace undercroft {

void Menus::install(QMainWindow& window, const Actions& actions) {
    const auto menu = [&](auto* parent, const QString& title, std::initializer_list<std::string_view> ids) {
        QMenu* added = parent->addMenu(title);
        actions.fill(*added, ids);
        return added;
    };
    QMenuBar* bar = window.menuBar();
    menu(bar, tr("&File"),
         {"file.new", "file.open", "file.recent", "", "file.save", "file.saveAs", "file.export", "",
          "file.close"});
    menu(bar, tr("&Edit"), {"edit.undo", "edit.redo"});
    menu(bar, tr("&Level"),
         {"level.regenerate", "level.newSeed", "level.replay", "level.unpinAll", "", "level.recompute", "",
          "play.toggle"});
    QMenu* view = menu(bar, tr("&View"),
                       {"view.zoomIn", "view.zoomOut", "view.actualSize", "view.fit", "", "view.grid",
                        "view.numbers", "view.pins", "view.night", ""});
    menu(view, tr("I&slands"), {"view.islands", "view.adjacency"});
    QMenu* panels = view->addMenu(tr("Pan&els"));
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>())
        panels->addAction(dock->toggleViewAction());

    auto* main = window.findChild<QToolBar*>(QStringLiteral("mainBar"));
    actions.fill(*main, {"file.new", "file.open", "file.save", "file.export", "", "edit.undo", "edit.redo",
                         "", "level.regenerate", "level.newSeed", "level.recompute", "", "view.fit",
                         "view.grid", "view.night", "", "play.toggle"});
    qobject_cast<QToolButton*>(main->widgetForAction(actions["play.toggle"]))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    actions.fill(*window.findChild<QToolBar*>(QStringLiteral("toolBar")), {"tool.select"});
}

} // namespace undercroft
