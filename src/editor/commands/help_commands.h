// The Help menu's actions, and the choice of language.
#pragma once

#include "editor/commands/file_commands.h"

namespace undercroft {

class HelpCommands : public QObject {
    Q_OBJECT
public:
    HelpCommands(Workspace& workspace, FileCommands& files);

    /// The designer's choice, or else the system's.
    static QLocale chosenLocale();
};

} // namespace undercroft
