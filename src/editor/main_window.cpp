#include "editor/main_window.h"

#include "editor/commands/view_commands.h"
#include "editor/docks/generator_panel.h"
#include "editor/icons.h"
#include "editor/menus.h"
#include "editor/play/play_view.h"
#include "editor/status_line.h"
#include "editor/tools/select_tool.h"
#include "editor/waiting.h"
#include "ui_main_window.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QSettings>
#include <QUndoView>

namespace undercroft {

MainWindow::MainWindow()
    : ui_(std::make_unique<Ui::MainWindow>()),
      workspace_(*this),
      files_(new FileCommands(workspace_)),
      map_(new MapView(workspace_, this)),
      play_(new PlayView(this)),
      tool_(std::make_unique<SelectTool>(workspace_)) {
    ui_->setupUi(this);
    setWindowIcon(glyphIcon("app"));
    ui_->views->addWidget(map_);
    ui_->views->addWidget(play_);
    auto* status = new StatusLine(workspace_, *map_);
    setStatusBar(status);

    Document& document = workspace_.document();
    Actions& actions = workspace_.actions();
    actions.adopt({"edit.undo", {}, "Ctrl+Z", "undo"},
                  document.history().createUndoAction(this, tr("&Undo")));
    actions.adopt({"edit.redo", {}, "Ctrl+Shift+Z; Ctrl+Y", "redo"},
                  document.history().createRedoAction(this, tr("&Redo")));
    actions.addToggle({"play.toggle", tr("&Play"), "F5", "play"}, false, [this](bool on) { setPlaying(on); });
    connect(play_, &PlayView::stopRequested, actions["play.toggle"], &QAction::toggle);
    connect(&document, &Document::settledChanged, this,
            [&actions] { actions["play.toggle"]->setChecked(false); });
    actions.addToggle({"tool.select", tr("Select"), "S", "select"}, true, [](bool) {});
    map_->setTool(tool_.get());
    status->setHint(tool_->hint());
    auto* level = new LevelCommands(workspace_, *map_);
    new ViewCommands(workspace_, *map_);

    auto* history = new QUndoView(&document.history());
    history->setEmptyLabel(tr("As opened"));
    addDock("generator", tr("Generator"), new GeneratorPanel(workspace_, *level), Qt::RightDockWidgetArea);
    addDock("history", tr("History"), history, Qt::RightDockWidgetArea);
    Menus::install(*this, actions);

    connect(&document, &Document::fileChanged, this, &MainWindow::showTitle);
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/state").toByteArray());
    actions["file.new"]->trigger();
    map_->setFocus();
}

MainWindow::~MainWindow() {
    // The widgets refer to the workspace, so they must go first.
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, QWidget* content,
                                 Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(content);
    content->setAccessibleName(title);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::setPlaying(bool playing) {
    if (playing && !play_->begin(workspace_.document().settled().level)) {
        workspace_.actions()["play.toggle"]->setChecked(false);
        showError(*this, tr("The level cannot be played, because it has no start on its floor."));
        return;
    }
    ui_->views->setCurrentWidget(playing ? static_cast<QWidget*>(play_) : map_);
    ui_->views->currentWidget()->setFocus();
}

void MainWindow::showTitle() {
    setWindowTitle(files_->displayName().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")) +
                   QStringLiteral("[*]"));
    setWindowModified(workspace_.document().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayLeave());
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/state", saveState());
}

} // namespace undercroft
