#include "document/disk_watch.h"

#include <QFileInfo>

namespace undercroft {
namespace {

/// Of the bytes, since a checkout can touch a file without changing it, and change it within one tick of the
/// clock.
QByteArray fingerprintOf(const QString& path) {
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly))
        return {};
    return QByteArray::number(file.size()) + ' ' + QByteArray::number(quint64{qHash(file.readAll())});
}

} // namespace

DiskWatch::DiskWatch(Document& document) : document_(document) {
    using namespace std::chrono_literals;
    settling_.setSingleShot(true);
    settling_.setInterval(200ms);
    // The folder is watched too, since most programs save by replacing the file.
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&settling_, &QTimer::timeout, this, [this] {
        watch();
        if (hasChanged() && fingerprintOf(document_.path()) != declined_)
            Q_EMIT changed();
    });
    connect(&document, &Document::wasReset, this, &DiskWatch::note);
}

void DiskWatch::note() {
    known_ = fingerprintOf(document_.path());
    watch();
}

void DiskWatch::stopAsking() {
    declined_ = fingerprintOf(document_.path());
}

void DiskWatch::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    if (!document_.path().isEmpty())
        watcher_.addPaths({document_.path(), QFileInfo(document_.path()).absolutePath()});
}

bool DiskWatch::hasChanged() const {
    const QByteArray now = fingerprintOf(document_.path());
    return !now.isEmpty() && now != known_;
}

} // namespace undercroft
