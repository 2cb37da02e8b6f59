#include "editor/workspace.h"

#include "editor/questions.h"
#include "editor/waiting.h"
#include "formats/file_error.h"
#include "model/contents.h"
#include "text/messages.h"
#include "text/names.h"

#include <QDir>
#include <QStandardPaths>

namespace undercroft {

bool Workspace::edit(const QString& name, const std::function<void(Draft&)>& change,
                     const QString& mergeKey) {
    try {
        document_.edit(name, change, mergeKey);
        return true;
    } catch (const Refused& refusal) {
        Q_EMIT said(Messages::of(refusal.cause));
        return false;
    }
}

bool Workspace::editAtLength(const QString& name, const std::function<void(Draft&, Cancel)>& change,
                             const QString& mergeKey) {
    if (isWaiting()) // A button that repeats while it is held.
        return false;
    Draft draft = document_.settled();
    try {
        return edit(
            name,
            [&](Draft& result) {
                waitFor(window_, tr("%1…").arg(name), [&](Cancel cancel) {
                    change(draft, cancel);
                    cancel.check();
                });
                result = draft;
            },
            mergeKey);
    } catch (const Impossible& error) {
        showError(window_, Messages::of(error, draft.level.recipe()));
    } catch (const Cancelled&) {
        Q_EMIT said(tr("Cancelled. Nothing has changed."));
    }
    return false;
}

void Workspace::goTo(const Selection& things, const Box& fallback) {
    Selection present;
    things.forEach([&]<class Thing>(const Id<Thing>& id) {
        if (level().table<Thing>().find(id))
            present.add(id);
    });
    document_.select(present);
    if (const Box bounds = boundsOf(level(), present) | fallback; !bounds.empty())
        Q_EMIT revealWanted(bounds);
}

QString Workspace::libraryPath() const {
    const std::string& named = level().header().library;
    return named.empty() ? QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation))
                               .filePath(QStringLiteral("library.json"))
                         : toQString(named);
}

Library Workspace::library() {
    try {
        return LibraryFile::read(libraryPath());
    } catch (const FileError& error) {
        Q_EMIT said(error.message());
        return {};
    }
}

bool Workspace::changeLibrary(const std::function<void(Library&)>& change) {
    try {
        QDir().mkpath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
        LibraryFile::change(libraryPath(), change);
    } catch (const FileError& error) {
        showError(window_, error.message());
        return false;
    }
    Q_EMIT libraryChanged();
    return true;
}

void Workspace::setLook(const Look& look) {
    if (std::exchange(look_, look) != look)
        Q_EMIT lookChanged();
}

void Workspace::setLayers(const Layers& layers) {
    layers_ = layers;
    look_.doors = !layers.hidden[Layers::of<Door>()];
    look_.items = !layers.hidden[Layers::of<Item>()];
    look_.terrain = !layers.hidden[Layers::of<Terrain>()];
    Selection selection = document_.selection();
    forEachThingType([&]<class Thing> {
        if (!layers.canPick<Thing>())
            selection.edit<Thing>().clear();
    });
    document_.select(selection);
    Q_EMIT lookChanged();
}

} // namespace undercroft
