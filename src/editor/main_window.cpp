#include "editor/main_window.h"

#include "editor/commands/edit_commands.h"
#include "editor/commands/help_commands.h"
#include "editor/commands/view_commands.h"
#include "editor/docks/docks.h"
#include "editor/icons.h"
#include "editor/menus.h"
#include "editor/play/play_pane.h"
#include "editor/questions.h"
#include "editor/status_line.h"
#include "editor/tools/toolbox.h"
#include "editor/widgets/field_manners.h"
#include "editor/widgets/screen_fit.h"
#include "ui_main_window.h"

#include <QCloseEvent>
#include <QDialog>
#include <QDir>
#include <QDockWidget>
#include <QMimeData>
#include <QSettings>
#include <QTimer>

namespace undercroft {

MainWindow::MainWindow()
    : ui_(std::make_unique<Ui::MainWindow>()), workspace_(*this), files_(new FileCommands(workspace_)) {
    ui_->setupUi(this);
    fitOnScreen(*this);
    setWindowIcon(glyphIcon("app"));
    Actions& actions = workspace_.actions();
    auto* map = new MapView(workspace_, this);
    auto* level = new LevelCommands(workspace_, *map);
    new EditCommands(workspace_, *map);
    new ViewCommands(workspace_, *map);
    auto* toolbox = new Toolbox(workspace_, *map);
    auto* play = new PlayPane(workspace_, *map);
    ui_->views->addWidget(map);
    ui_->views->addWidget(play);
    play->hide();
    Docks::install(*this, workspace_, *map, *level);
    actions.add({"file.newWindow", tr("New &Window")}, [] { openAnother(); });
    new FieldManners(*this);
    new HelpCommands(workspace_, *files_);
    Menus::install(*this, actions);

    auto* status = new StatusLine(workspace_, *map);
    setStatusBar(status);
    status->setHint(toolbox->hint());
    connect(toolbox, &Toolbox::hintChanged, status, &StatusLine::setHint);
    connect(actions["play.toggle"], &QAction::toggled, status, [status, toolbox](bool playing) {
        status->setHint(
            playing ? tr("WASD or the arrows walk, Space waits, Backspace takes back a turn and Esc returns.")
                    : toolbox->hint());
    });
    connect(map, &MapView::menuWanted, this,
            [this, &actions](QPoint position) { Menus::popUp(*this, actions, position); });
    connect(&workspace_.document(), &Document::fileChanged, this, &MainWindow::showTitle);
    connect(&workspace_.document(), &Document::settledChanged, this, &MainWindow::showTitle);

    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/state").toByteArray());
    actions["file.newGenerated"]->trigger();
    map->setFocus();
}

MainWindow::~MainWindow() {
    // Everything else refers to the workspace, so it must go first.
    for (QObject* child : QObjectList(children()))
        if (qobject_cast<QDockWidget*>(child) || qobject_cast<QDialog*>(child) ||
            qobject_cast<QStatusBar*>(child))
            delete child;
    delete takeCentralWidget();
}

MainWindow& MainWindow::openAnother() {
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return *window;
}

bool MainWindow::offerRecovery() {
    bool recovered = false;
    for (const QString& copy : Recovery::abandoned()) {
        try {
            const Recovery::Work work = Recovery::read(copy);
            const QString name =
                work.path.isEmpty() ? tr("an untitled level") : QDir::toNativeSeparators(work.path);
            const QString when = QLocale().toString(QFileInfo(copy).lastModified(), QLocale::ShortFormat);
            const auto answer =
                ask(*this,
                    tr("Undercroft did not close properly. There is unsaved work on %1, from %2. Open it?")
                        .arg(name, when),
                    QMessageBox::Open | QMessageBox::Discard | QMessageBox::Ignore);
            if (answer == QMessageBox::Discard)
                QFile::remove(copy);
            else if (answer == QMessageBox::Open)
                (std::exchange(recovered, true) ? openAnother() : *this)
                    .files_->recovery()
                    .resume(copy, work);
        } catch (const FileError& error) {
            showError(*this, error.message());
        }
    }
    return recovered;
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

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program that the file came from is not kept waiting on a dialog.
    QTimer::singleShot(0, this,
                       [this, path = event->mimeData()->urls().value(0).toLocalFile()] { open(path); });
}

} // namespace undercroft
