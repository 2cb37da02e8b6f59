// A window on one level. It only puts the parts together.
#pragma once

#include "editor/commands/file_commands.h"

#include <QMainWindow>

namespace Ui {
class MainWindow;
}

namespace undercroft {

class MapView;
class PlayView;
class Tool;

class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// Starts on a generated level.
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Workspace& workspace() { return workspace_; }
    bool open(const QString& path) { return files_->open(path); }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    void setPlaying(bool playing);
    void showTitle();

    std::unique_ptr<Ui::MainWindow> ui_;
    Workspace workspace_;
    FileCommands* files_;
    MapView* map_;
    PlayView* play_;
    std::unique_ptr<Tool> tool_;
};

} // namespace undercroft
