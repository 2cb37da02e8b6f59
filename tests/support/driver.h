// Works the real window with mouse and key events, as a designer would.
#pragma once

#include "editor/main_window.h"
#include "editor/scene/map_view.h"
#include "support/testing.h"

#include <QDialog>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTimer>

namespace undercroft {

class Driver {
public:
    /// On the level that the editor starts with.
    Driver();
    explicit Driver(const Level& level);

    MainWindow& window() { return window_; }
    Document& document() { return window_.workspace().document(); }
    const Level& level() { return document().level(); }
    const Selection& selection() { return document().selection(); }
    QUndoStack& history() { return document().history(); }
    MapView& map() { return child<MapView>("map"); }
    QString status() const;

    template <class Widget>
    Widget& child(const char* name) {
        auto* found = window_.findChild<Widget*>(name);
        if (!found)
            qFatal("The window has no %s", name);
        return *found;
    }

    /// A path in a folder of the driver's own.
    QString path(const QString& name) const { return folder_.filePath(name); }

    void press(Cell cell, Qt::KeyboardModifiers modifiers = {});
    void moveTo(Cell cell, Qt::KeyboardModifiers modifiers = {});
    void release(Cell cell, Qt::KeyboardModifiers modifiers = {});
    void click(Cell cell, Qt::KeyboardModifiers modifiers = {});
    void drag(Cell from, Cell to, Qt::KeyboardModifiers modifiers = {});
    /// For handles, which stand on the corners of cells.
    void dragExactly(QPointF from, QPointF to);
    /// Such as "Ctrl+S", to whatever has the focus.
    void key(const QString& sequence);
    /// Replaces the text of a field, and presses Return.
    void type(const char* field, const QString& text);
    /// Presses the arrow keys for a string of n, e, s and w.
    void walk(const std::string& moves);
    /// For actions with no shortcut.
    void choose(std::string_view action) { window_.workspace().actions()[action]->trigger(); }

    /// Returns the verdict in the status bar, once the level as it stands has been checked.
    QString awaitProof();
    /// Picks an entry of a combo box, as with the keyboard.
    void pick(const char* box, const QString& text);
    void push(const char* button);

    /// Queues an answer for the next modal dialog. A dialog that has none fails the test.
    void onDialog(std::function<void(QDialog&)> answer) { answers_.push_back(std::move(answer)); }
    void willPickFile(const QString& file);
    void willType(const QString& text);
    void willPress(QMessageBox::StandardButton button);
    /// The text of the last message box.
    const QString& lastMessage() const { return lastMessage_; }
    /// From now on a dialog with no answer is cancelled, and is no failure.
    void dismissDialogs() { dismissing_ = true; }
    /// From now on the mouse does not wait for a drag to catch up.
    void hurry() { patient_ = false; }

private:
    void send(QEvent::Type type, QPointF cells, Qt::KeyboardModifiers modifiers);
    void answerDialog();

    QTemporaryDir folder_;
    bool settingsCleared_;
    MainWindow window_;
    QTimer dialogWatch_;
    std::vector<std::function<void(QDialog&)>> answers_;
    QString lastMessage_;
    Qt::MouseButtons buttons_;
    bool dismissing_ = false;
    bool patient_ = true;
};

} // namespace undercroft
