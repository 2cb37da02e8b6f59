#include "editor/commands/file_commands.h"

#include "editor/waiting.h"
#include "generate/generate.h"
#include "generate/seeds.h"
#include "text/names.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace undercroft {

using namespace Qt::StringLiterals;

namespace {

QStringList recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

QString lastFolder() {
    return recentFiles().isEmpty() ? QString() : QFileInfo(recentFiles().first()).path();
}

} // namespace

FileCommands::FileCommands(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    Actions& actions = workspace.actions();
    actions.add({"file.new", tr("&New Empty Level"), "Ctrl+N", "new"}, [this] {
        if (!mayLeave())
            return;
        Level empty;
        empty.editHeader().recipe.seed = randomSeed();
        workspace_.document().reset({empty});
        workspace_.actions()["tool.room"]->trigger();
    });
    actions.add({"file.exportAgain", tr("Export A&gain"), "Ctrl+Shift+E"}, [this] { exportAs(); });
    actions.add({"file.newGenerated", tr("New &Generated Level"), "Ctrl+Shift+N"}, [this] {
        if (mayLeave())
            workspace_.document().reset({generate({.seed = randomSeed()})});
    });
    actions.add({"file.open", tr("&Open…"), "Ctrl+O", "open"}, [this] { openWithDialog(); });
    actions.add({"file.save", tr("&Save"), "Ctrl+S", "save"}, [this] { save(); });
    actions.add({"file.saveAs", tr("Save &As…"), "Ctrl+Shift+S"}, [this] { saveAs(); });
    actions.add({"file.export", tr("&Export JSON…"), "Ctrl+E", "export"}, [this] { exportAs(); });
    actions.add({"file.close", tr("&Close Window"), "Ctrl+W; Ctrl+Q"},
                [this] { workspace_.window().close(); });

    auto* recent = new QMenu(&workspace.window());
    actions.adopt({"file.recent", tr("Open &Recent")}, recent->menuAction());
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
}

QString FileCommands::displayName() const {
    const Document& document = workspace_.document();
    if (!document.path().isEmpty())
        return QFileInfo(document.path()).fileName();
    const std::string& name = document.level().header().details.name;
    return name.empty() ? tr("Untitled") : toQString(name);
}

bool FileCommands::mayLeave() {
    if (!workspace_.document().isModified())
        return true;
    QMessageBox box(QMessageBox::Warning, tr("Unsaved Changes"),
                    tr("Save the changes to “%1”?").arg(displayName()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &workspace_.window());
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::openWithDialog() {
    const QString path = QFileDialog::getOpenFileName(&workspace_.window(), tr("Open"), lastFolder(),
                                                      tr("Levels (*.undercroft *.json);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

bool FileCommands::open(const QString& path) {
    if (!mayLeave())
        return false;
    Opened opened;
    try {
        waitFor(workspace_.window(), tr("Opening…"), [&](Cancel cancel) {
            opened = Files::open(path);
            cancel.check();
        });
    } catch (const FileError& error) {
        showError(workspace_.window(), error.message());
        return false;
    } catch (const Cancelled&) {
        return false;
    }
    workspace_.document().reset(opened, QFileInfo(path).absoluteFilePath());
    remember(path);
    Q_EMIT workspace_.said(opened.notices.join(u' '));
    return true;
}

bool FileCommands::save() {
    const QString path = workspace_.document().path();
    return path.isEmpty() ? saveAs() : saveTo(path);
}

bool FileCommands::saveAs() {
    const QString path = askWhereToWrite(tr("Save As"), Files::formats().front());
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path) {
    if (!write(path, Files::formats().front()))
        return false;
    workspace_.document().markSaved(path);
    remember(path);
    Q_EMIT workspace_.said(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

void FileCommands::exportAs() {
    const Format format = Files::formatOf(u".json"_s);
    if (const QString path = askWhereToWrite(tr("Export JSON"), format);
        !path.isEmpty() && write(path, format))
        Q_EMIT workspace_.said(tr("Exported %1").arg(QDir::toNativeSeparators(path)));
}

bool FileCommands::write(const QString& path, const Format& format) {
    try {
        waitFor(workspace_.window(), tr("Writing…"),
                [&, level = workspace_.document().settled().level](Cancel /*cancel*/) {
                    Files::write(level, path, format);
                });
        return true;
    } catch (const FileError& error) {
        showError(workspace_.window(), error.message());
        return false;
    }
}

QString FileCommands::askWhereToWrite(const QString& title, const Format& format) const {
    const QFileInfo source(workspace_.document().source());
    const bool hasSource = !source.fileName().isEmpty();
    QFileDialog dialog(&workspace_.window(), title, hasSource ? source.path() : lastFolder(),
                       u"%1 (*.%2)"_s.arg(format.name, format.extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(format.extension);
    QString name = (hasSource ? source.completeBaseName() : tr("level")) + u'.' + format.extension;
    if (name == source.fileName() &&
        workspace_.document().path().isEmpty()) // Never offer to replace an import.
        name = source.completeBaseName() + u".undercroft."_s + format.extension;
    dialog.selectFile(name);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

void FileCommands::remember(const QString& path) {
    constexpr int mostRecent = 10;
    QStringList files = recentFiles();
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    QSettings().setValue("recentFiles", files.mid(0, mostRecent));
}

void FileCommands::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles())
        menu.addAction(QDir::toNativeSeparators(path).replace(u'&', u"&&"_s), this,
                       [this, path] { open(path); });
    if (menu.isEmpty())
        menu.addAction(tr("No Recent Files"))->setEnabled(false);
}

} // namespace undercroft
