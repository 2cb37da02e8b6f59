// Notices when someone else changes the level's file.
#pragma once

#include "document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace undercroft {

class DiskWatch : public QObject {
    Q_OBJECT
public:
    explicit DiskWatch(Document& document);

    /// Takes the file as it now is for known. Call it after reading or writing the file.
    void note();
    /// Stands for the version of the file that the level came from.
    const QByteArray& known() const { return known_; }
    void setKnown(const QByteArray& fingerprint) { known_ = fingerprint; }
    /// A file that has gone has not changed: saving it again takes nothing from anyone.
    bool hasChanged() const;
    void askAgainSoon() { settling_.start(); }
    /// No more is said of the version that is on disk now. Saving over it is still asked about.
    void stopAsking();

Q_SIGNALS:
    void changed();

private:
    void watch();

    Document& document_;
    QByteArray known_;
    QByteArray declined_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace undercroft
