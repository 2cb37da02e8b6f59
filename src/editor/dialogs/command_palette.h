// Finds any command by typing part of its name.
#pragma once

#include "editor/actions.h"

#include <QDialog>
#include <QLineEdit>
#include <QTreeWidget>

namespace undercroft {

class CommandPalette : public QDialog {
    Q_OBJECT
public:
    /// Returns when a command has been chosen and run, or none has.
    static void run(QWidget& window, const Actions& actions);

protected:
    /// The arrow keys move through the list while the designer types.
    void keyPressEvent(QKeyEvent* event) override;

private:
    CommandPalette(QWidget& window, const Actions& actions);
    void filter();

    const Actions& actions_;
    QLineEdit* search_;
    QTreeWidget* list_;
    QList<QAction*> listed_;
};

} // namespace undercroft
