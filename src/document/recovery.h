// Keeps a copy of unsaved work in a file of its own, so that a crash loses seconds at most.
#pragma once

#include "document/disk_watch.h"
#include "document/latest_job.h"

#include <QLockFile>
#include <QTimer>

namespace undercroft {

/// The copy is of the last finished edit. It goes when the work is saved or given up.
class Recovery : public QObject {
    Q_OBJECT
public:
    Recovery(Document& document, DiskWatch& disk);
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    /// The copies whose windows were never closed, and whose programs no longer run.
    static QStringList abandoned();

    struct Work {
        Level level;
        QString path;       ///< Where Save wrote to, if anywhere.
        QByteArray version; ///< Of that file. See DiskWatch::known.
    };
    /// Throws FileError.
    static Work read(const QString& copy);

    /// Takes the work over, modified, and the copy with it.
    void resume(const QString& copy, const Work& work);

    /// How long after an edit the copy is written.
    void setDelay(std::chrono::milliseconds delay) { timer_.setInterval(delay); }

Q_SIGNALS:
    void failed(const QString& message);

private:
    void follow();
    void write();

    Document& document_;
    DiskWatch& disk_;
    QString copy_;
    QLockFile lock_;
    QTimer timer_;
    std::optional<LatestJob<QString>> job_;
};

} // namespace undercroft
