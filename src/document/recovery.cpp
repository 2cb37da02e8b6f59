#include "document/recovery.h"

#include "formats/files.h"
#include "text/names.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace undercroft {
namespace {

constexpr const char* pathProperty = "undercroft:recovered-from";
constexpr const char* versionProperty = "undercroft:recovered-version";

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
            QStringLiteral("/recovery")};
}

QString lockOf(const QString& copy) {
    return copy + QStringLiteral(".lock");
}

} // namespace

Recovery::Recovery(Document& document, DiskWatch& disk)
    : document_(document),
      disk_(disk),
      copy_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) +
                                      QStringLiteral(".undercroft"))),
      lock_(lockOf(copy_)) {
    using namespace std::chrono_literals;
    job_.emplace([this](const QString& error) {
        if (!error.isEmpty())
            Q_EMIT failed(tr("Unsaved work is not being backed up. %1").arg(error));
    });
    timer_.setSingleShot(true);
    timer_.setInterval(1500ms);
    connect(&timer_, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::settledChanged, this, &Recovery::follow);
    connect(&document, &Document::fileChanged, this, &Recovery::follow);
}

Recovery::~Recovery() {
    job_.reset();
    QFile::remove(copy_);
}

/// The timer is not restarted, so that steady editing does not put the copy off for ever.
void Recovery::follow() {
    if (!timer_.isActive())
        timer_.start();
}

void Recovery::write() {
    if (!document_.isModified()) {
        job_->start([copy = copy_](Cancel /*cancel*/) {
            QFile::remove(copy);
            return QString();
        });
        return;
    }
    if (recoveryFolder().mkpath(QStringLiteral(".")) && !lock_.isLocked())
        lock_.tryLock();
    Level level = document_.settled().level;
    level.editHeader().details.properties[pathProperty] = document_.path().toStdString();
    level.editHeader().details.properties[versionProperty] = disk_.known().toStdString();
    job_->start([level, copy = copy_](Cancel /*cancel*/) {
        try {
            Files::write(level, copy, Files::formats().front());
            return QString();
        } catch (const FileError& error) {
            return error.message();
        }
    });
}

QStringList Recovery::abandoned() {
    QStringList copies;
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({QStringLiteral("*.undercroft")}, QDir::Files, QDir::Time)) {
        QLockFile lock(lockOf(file.filePath()));
        lock.setStaleLockTime(0);
        if (lock.tryLock())
            copies << file.filePath();
    }
    return copies;
}

Recovery::Work Recovery::read(const QString& copy) {
    Work work{Files::open(copy).level};
    const auto take = [&](const char* property) {
        const auto entry = work.level.editHeader().details.properties.extract(property);
        const auto* text = entry ? std::get_if<std::string>(&entry.mapped()) : nullptr;
        return text ? toQString(*text) : QString();
    };
    work.path = take(pathProperty);
    work.version = take(versionProperty).toUtf8();
    return work;
}

void Recovery::resume(const QString& copy, const Work& work) {
    document_.reset({work.level}, work.path);
    document_.history().resetClean();
    disk_.setKnown(work.version);
    lock_.tryLock();
    QFile::remove(copy_);
    QFile::rename(copy, copy_);
}

} // namespace undercroft
