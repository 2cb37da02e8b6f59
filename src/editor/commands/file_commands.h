// New, Open, Save and Export, and the care that they take not to lose work.
#pragma once

#include "editor/workspace.h"
#include "formats/files.h"

#include <QMenu>

namespace undercroft {

class FileCommands : public QObject {
    Q_OBJECT
public:
    explicit FileCommands(Workspace& workspace);

    /// Asks about unsaved changes first. A file that cannot be read leaves the open level as it is.
    bool open(const QString& path);
    /// Asks about unsaved changes. False if the designer would rather stay.
    bool mayLeave();
    /// For the window's title.
    QString displayName() const;

private:
    void openWithDialog();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void exportAs();
    bool write(const QString& path, const Format& format);
    QString askWhereToWrite(const QString& title, const Format& format) const;
    void remember(const QString& path);
    void fillRecent(QMenu& menu);

    Workspace& workspace_;
};

} // namespace undercroft
