#include "editor/commands/file_commands.h"

#include "editor/dialogs/export_dialog.h"
#include "editor/questions.h"
#include "editor/waiting.h"
#include "generate/generate.h"
#include "generate/seeds.h"
#include "text/names.h"

#include <QApplication>
#include <QFileDialog>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QSettings>

namespace undercroft {

using namespace Qt::StringLiterals;

namespace {

QString lastFolder() {
    return QFileInfo(FileCommands::recentFiles().value(0)).path();
}

void remember(const QString& path) {
    constexpr int mostRecent = 10;
    QStringList files = FileCommands::recentFiles();
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    QSettings().setValue("recentFiles", files.mid(0, mostRecent));
}

/// What has been typed into a number field counts, though Return was not pressed.
void finishTyping() {
    if (QWidget* field = QApplication::focusWidget()) {
        field->clearFocus();
        field->setFocus();
    }
}

} // namespace

FileCommands::FileCommands(Workspace& workspace)
    : QObject(&workspace),
      workspace_(workspace),
      document_(workspace.document()),
      disk_(document_),
      recovery_(document_, disk_) {
    Actions& actions = workspace.actions();
    actions.add({"file.new", tr("&New Empty Level"), "Ctrl+N", "new"}, [this] {
        if (!mayLeave())
            return;
        Level empty;
        empty.editHeader().recipe.seed = randomSeed();
        document_.reset({empty});
        workspace_.actions()["tool.room"]->trigger();
    });
    actions.add({"file.newGenerated", tr("New &Generated Level"), "Ctrl+Shift+N"}, [this] {
        if (mayLeave())
            document_.reset({generate({.seed = randomSeed()})});
    });
    actions.add({"file.open", tr("&Open…"), "Ctrl+O", "open"}, [this] { openWithDialog(); });
    actions.add({"file.save", tr("&Save"), "Ctrl+S", "save"}, [this] { save(); });
    actions.add({"file.saveAs", tr("Save &As…"), "Ctrl+Shift+S"}, [this] { saveAs(); });
    actions.add({"file.export", tr("&Export…"), "Ctrl+Shift+E", "export"}, [this] { exportAs(); });
    actions.add({"file.exportAgain", tr("Export Aga&in"), "Ctrl+E"}, [this] { exportAgain(false); });
    actions.add({"file.close", tr("&Close Window"), "Ctrl+W; Ctrl+Q"},
                [this] { workspace_.window().close(); });

    auto* recent = new QMenu(&workspace.window());
    actions.adopt({"file.recent", tr("Open &Recent")}, recent->menuAction());
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    connect(&disk_, &DiskWatch::changed, this, &FileCommands::followDisk);
    connect(&recovery_, &Recovery::failed, &workspace, &Workspace::said);
}

QStringList FileCommands::recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

QString FileCommands::displayName() const {
    if (!document_.path().isEmpty())
        return QFileInfo(document_.path()).fileName();
    const std::string& name = document_.level().header().details.name;
    return name.empty() ? tr("Untitled") : toQString(name);
}

bool FileCommands::mayLeave() {
    finishTyping();
    if (!document_.isModified())
        return true;
    const auto answer = ask(workspace_.window(), tr("Save the changes to “%1”?").arg(displayName()),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::openWithDialog() {
    const QString path =
        QFileDialog::getOpenFileName(&workspace_.window(), tr("Open"), lastFolder(),
                                     tr("Levels and maps (*.undercroft *.json *.txt);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

std::optional<Opened> FileCommands::read(const QString& path) {
    const QScopedValueRollback guard(busy_, true);
    std::optional<Opened> opened;
    try {
        waitFor(workspace_.window(), tr("Opening…"), [&](Cancel cancel) {
            opened = Files::open(path);
            cancel.check();
        });
    } catch (const FileError& error) {
        showError(workspace_.window(), error.message());
    } catch (const Cancelled&) {
        opened.reset();
    }
    return opened;
}

bool FileCommands::open(const QString& path) {
    const std::optional<Opened> opened = mayLeave() ? read(path) : std::nullopt;
    if (!opened)
        return false;
    document_.reset(*opened, QFileInfo(path).absoluteFilePath());
    remember(path);
    if (!opened->notices.isEmpty())
        workspace_.actions()["panel.problems"]->trigger();
    return true;
}

void FileCommands::openSample(const QString& path) {
    if (const std::optional<Opened> opened = mayLeave() ? read(path) : std::nullopt)
        document_.reset(*opened);
}

void FileCommands::followDisk() {
    if (busy_ || QApplication::activeModalWidget() || isWaiting()) {
        disk_.askAgainSoon();
        return;
    }
    const QScopedValueRollback guard(busy_, true);
    const QString question =
        tr("“%1” has been changed by another program. Load that version? Undo brings yours back.")
            .arg(displayName());
    if (document_.isModified() &&
        ask(workspace_.window(), question, QMessageBox::Yes | QMessageBox::No) != QMessageBox::Yes) {
        disk_.stopAsking();
        return;
    }
    const std::optional<Opened> opened = read(document_.path());
    if (!opened) {
        disk_.stopAsking();
        return;
    }
    disk_.note();
    document_.commit(tr("Reload"), {opened->level, document_.settled().selection});
    document_.markSaved(document_.path());
    const QString done = tr("The file was changed by another program, and has been reloaded.");
    Q_EMIT workspace_.said(done);
    if (!opened->notices.isEmpty())
        showReport(workspace_.window(), done, opened->notices);
}

bool FileCommands::save() {
    const QString path = document_.path();
    if (path.isEmpty())
        return saveAs();
    const QString question =
        tr("“%1” has been changed by another program. Replace that version with yours?").arg(displayName());
    return (!disk_.hasChanged() ||
            ask(workspace_.window(), question, QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes) &&
           saveTo(path);
}

bool FileCommands::saveAs() {
    const QString path = askWhereToWrite(tr("Save As"), Files::formats().front());
    if (path.isEmpty())
        return false;
    partFromExport(path);
    return saveTo(path);
}

/// A copy of a level must not export over the original's export. It gets one of its own name if that is free.
void FileCommands::partFromExport(const QString& newPath) {
    const QFileInfo target(toQString(document_.level().header().exporting.target));
    if (document_.path().isEmpty() || document_.path() == newPath || target.filePath().isEmpty())
        return;
    const QString own = target.dir().filePath(
        target.completeBaseName().replace(QFileInfo(document_.path()).completeBaseName(),
                                          QFileInfo(newPath).completeBaseName()) +
        u'.' + target.suffix());
    const bool isFree = own != target.filePath() && !QFile::exists(own);
    workspace_.edit(tr("Change Export Settings"), [&](Draft& draft) {
        draft.level.editHeader().exporting.target = isFree ? own.toStdString() : std::string();
    });
}

bool FileCommands::saveTo(const QString& path) {
    finishTyping();
    if (!write(path, Files::formats().front()))
        return false;
    document_.markSaved(path);
    disk_.note();
    remember(path);
    Q_EMIT workspace_.said(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    if (const ExportSettings& settings = document_.level().header().exporting;
        settings.onSave && !settings.target.empty())
        exportAgain(true);
    return true;
}

void FileCommands::exportAs() {
    finishTyping();
    ExportDialog dialog(document_.settled().level, &workspace_.window());
    const QString path = dialog.exec() == QDialog::Accepted
                             ? askWhereToWrite(tr("Export"), dialog.format(),
                                               dialog.isForPlayers() ? tr("-players") : QString())
                             : QString();
    if (path.isEmpty())
        return;
    ExportSettings settings = dialog.settings();
    const QString suffix = u'.' + dialog.format().extension;
    const QString target = path.endsWith(suffix, Qt::CaseInsensitive) ? path : path + suffix;
    if (target != path && !mayReplace(target)) // The file dialog has asked about the other name.
        return;
    settings.target = target.toStdString();
    workspace_.edit(tr("Change Export Settings"),
                    [&](Draft& draft) { draft.level.editHeader().exporting = settings; });
    confirmedTarget_ = settings.target;
    exportAgain(false);
}

bool FileCommands::mayReplace(const QString& path) const {
    return !QFile::exists(path) ||
           ask(workspace_.window(), tr("Replace %1?").arg(QDir::toNativeSeparators(path)),
               QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
}

/// The target comes from the level's file, so a file that is there is replaced unasked only if it lies under
/// the level's own folder.
void FileCommands::exportAgain(bool quietly) {
    const std::string target = document_.level().header().exporting.target;
    const QString path = toQString(target);
    const bool nearby =
        !document_.source().isEmpty() && path.startsWith(QFileInfo(document_.source()).absolutePath() + u'/');
    const auto formats = Files::formats();
    const auto format = std::ranges::find(formats.begin() + 1, formats.end(),
                                          QFileInfo(path).suffix().toLower(), &Format::extension);
    if (format == formats.end()) {
        exportAs();
        return;
    }
    if (target != confirmedTarget_ && !nearby && !mayReplace(path))
        return;
    confirmedTarget_ = target;
    const std::optional<QStringList> notices = write(path, *format);
    if (!notices)
        return;
    const QString done = tr("Exported %1").arg(QDir::toNativeSeparators(path));
    Q_EMIT workspace_.said(done);
    if (!quietly && !notices->isEmpty() && std::exchange(lastNotices_, *notices) != *notices)
        showReport(workspace_.window(), done, *notices);
}

std::optional<QStringList> FileCommands::write(const QString& path, const Format& format) {
    const QScopedValueRollback guard(busy_, true);
    try {
        QStringList notices;
        waitFor(workspace_.window(), tr("Writing…"), [&, level = document_.settled().level](Cancel cancel) {
            notices = Files::write(level, path, format, cancel);
        });
        return notices;
    } catch (const FileError& error) {
        showError(workspace_.window(), error.message());
    } catch (const Cancelled&) {
        Q_EMIT workspace_.said(tr("Cancelled. The file is as it was."));
    }
    return std::nullopt;
}

QString FileCommands::askWhereToWrite(const QString& title, const Format& format,
                                      const QString& ending) const {
    const QFileInfo source(document_.source());
    const bool hasSource = !source.fileName().isEmpty();
    QFileDialog dialog(&workspace_.window(), title, hasSource ? source.path() : lastFolder(),
                       u"%1 (*.%2)"_s.arg(format.name, format.extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(format.extension);
    const QString named = toQString(document_.level().header().details.name)
                              .remove(QRegularExpression(uR"([\\/:*?"<>|])"_s))
                              .simplified();
    const QString untitled = named.isEmpty() ? tr("level") : named;
    QString name = (hasSource ? source.completeBaseName() : untitled) + ending + u'.' + format.extension;
    if (name == source.fileName() && document_.path().isEmpty()) // Never offer to replace an import.
        name = source.completeBaseName() + u".undercroft."_s + format.extension;
    dialog.selectFile(name);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

void FileCommands::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles())
        menu.addAction(withoutMnemonic(QDir::toNativeSeparators(path)), this, [this, path] { open(path); });
    if (menu.isEmpty())
        menu.addAction(tr("No Recent Files"))->setEnabled(false);
}

} // namespace undercroft
