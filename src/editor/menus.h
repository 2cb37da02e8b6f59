// Where each action is found: the menus and the toolbars.
#pragma once

#include "editor/actions.h"

#include <QCoreApplication>
#include <QMainWindow>

namespace undercroft {

class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
public:
    static void install(QMainWindow& window, const Actions& actions);
    /// The context menu, with what applies to the selection.
    static void popUp(QWidget& parent, const Actions& actions, QPoint position);
};

} // namespace undercroft
