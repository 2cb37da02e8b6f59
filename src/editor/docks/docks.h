// Makes the panels, and puts each in its dock.
#pragma once

#include "editor/commands/level_commands.h"

#include <QCoreApplication>
#include <QMainWindow>

namespace undercroft {

class Docks {
    Q_DECLARE_TR_FUNCTIONS(Docks)
public:
    /// Each dock gets an action, `panel.NAME`, that brings it to the front.
    static void install(QMainWindow& window, Workspace& workspace, MapView& map, LevelCommands& commands);
};

} // namespace undercroft
