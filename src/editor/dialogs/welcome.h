// Where to begin: the samples, and the files that were open lately.
#pragma once

#include "editor/commands/file_commands.h"

#include <QDialog>

namespace undercroft {

class Welcome : public QDialog {
    Q_OBJECT
public:
    Welcome(Workspace& workspace, FileCommands& files);

    static bool isWantedAtStart();
};

} // namespace undercroft
