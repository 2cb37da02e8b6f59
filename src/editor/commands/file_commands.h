// New, Open, Save and Export, and the care that they take not to lose work.
#pragma once

#include "document/disk_watch.h"
#include "document/recovery.h"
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
    /// Opens one of the samples, as a level that has no file yet.
    void openSample(const QString& path);
    /// Asks about unsaved changes. False if the designer would rather stay.
    bool mayLeave();
    /// For the window's title.
    QString displayName() const;
    Recovery& recovery() { return recovery_; }

    static QStringList recentFiles();

private:
    std::optional<Opened> read(const QString& path);
    void openWithDialog();
    bool save();
    bool saveAs();
    void partFromExport(const QString& newPath);
    bool saveTo(const QString& path);
    void followDisk();
    void exportAs();
    bool mayReplace(const QString& path) const;
    void exportAgain(bool quietly);
    /// What the format left out, or nothing if the file could not be written.
    std::optional<QStringList> write(const QString& path, const Format& format);
    QString askWhereToWrite(const QString& title, const Format& format, const QString& ending = {}) const;
    void fillRecent(QMenu& menu);

    Workspace& workspace_;
    Document& document_;
    DiskWatch disk_;
    Recovery recovery_;
    std::string confirmedTarget_;
    QStringList lastNotices_;
    bool busy_ = false; ///< Reading, writing or asking about the file, so changes on disk must wait.
};

} // namespace undercroft
