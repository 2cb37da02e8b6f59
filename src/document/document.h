// The level that a window is editing, with its selection, its history and its file.
#pragma once

#include "formats/opened.h"
#include "model/patch.h"
#include "model/selection.h"

#include <QUndoStack>

namespace undercroft {

/// What an edit works on: a copy of the level and of the selection.
struct Draft {
    Level level;
    Selection selection;
};

class Document : public QObject {
    Q_OBJECT
public:
    Document();
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    /// What is on show, which during a gesture is its preview.
    const Level& level() const { return shown_.level; }
    const Selection& selection() const { return shown_.selection; }
    /// As of the last finished edit.
    const Draft& settled() const { return settled_; }

    /// Makes the draft the next undo step, unless it changes nothing. Successive steps with the same
    /// `mergeKey` become one.
    void commit(const QString& name, Draft draft, const QString& mergeKey = {});

    /// Commits what `change` does to a draft. If it throws, nothing has changed.
    template <class Change>
    void edit(const QString& name, const Change& change, const QString& mergeKey = {}) {
        Draft draft = settled_;
        change(draft);
        commit(name, std::move(draft), mergeKey);
    }

    /// Shows the draft without touching the history, until the next commit, undo or dropPreview().
    void preview(Draft draft);
    void dropPreview();

    void select(Selection selection);

    QUndoStack& history() { return history_; }
    bool isModified() const { return !history_.isClean(); }

    /// Starts afresh, with no history. `source` is the file that it came from, if any.
    void reset(const Opened& opened, const QString& source = {});
    /// Where Save writes. Empty for a new or an imported level.
    const QString& path() const { return path_; }
    /// The file that the level came from or was last saved to.
    const QString& source() const { return source_; }
    /// What had to be mended or changed when it was opened.
    const QStringList& notices() const { return notices_; }
    void markSaved(const QString& path);

Q_SIGNALS:
    /// What is on show has changed, by a preview or for good.
    void changed(const undercroft::Patch& patch);
    /// An edit was finished, undone or redone, or another level was opened.
    void settledChanged();
    void selectionChanged(const undercroft::Selection& before);
    /// The designer has selected something else, outside any edit.
    void selected();
    /// A gesture has come to nothing.
    void previewDropped();
    /// The level was saved under another name.
    void moved();
    /// The path or the modified mark has changed.
    void fileChanged();
    void wasReset();

private:
    class Step;
    void settle(Draft draft);
    void show(Draft draft);

    Draft settled_;
    Draft shown_;
    QUndoStack history_;
    QString path_;
    QString source_;
    QStringList notices_;
    bool previewing_ = false;
};

} // namespace undercroft
