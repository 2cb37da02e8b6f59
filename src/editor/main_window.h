// A window on one level. It only puts the parts together.
#pragma once

#include "editor/commands/file_commands.h"

#include <QMainWindow>

namespace Ui {
class MainWindow;
}

namespace undercroft {

class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// Starts on a generated level.
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// One that deletes itself when it is closed.
    static MainWindow& openAnother();

    Workspace& workspace() { return workspace_; }
    bool open(const QString& path) { return files_->open(path); }
    /// Offers back the work that a crash left unsaved. True if this window now holds some.
    bool offerRecovery();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showTitle();

    std::unique_ptr<Ui::MainWindow> ui_;
    Workspace workspace_;
    FileCommands* files_;
};

} // namespace undercroft
