#include "document/document.h"

namespace undercroft {
namespace {

void deselectErased(Selection& selection, const Patch& patch) {
    forEachThingType([&]<class Thing> {
        for (const Change<Thing>& change : patch.changes<Thing>())
            if (!change.after.get() && selection.contains(change.id()))
                selection.edit<Thing>().erase(change.id());
    });
}

} // namespace

/// The one kind of undo command. It never recomputes: it applies a patch, or its reverse.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, Patch patch, Draft result, QString mergeKey)
        : QUndoCommand(name),
          document_(document),
          patch_(std::move(patch)),
          before_(document.settled_.selection),
          after_(result.selection),
          ready_(std::move(result.level)),
          mergeKey_(std::move(mergeKey)) {}

    void undo() override { document_.settle({patched(patch_.reversed()), before_}); }
    void redo() override {
        const std::optional<Level> ready = std::exchange(ready_, {});
        document_.settle({ready ? *ready : patched(patch_), after_});
    }

    int id() const override { return mergeKey_.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = dynamic_cast<const Step&>(*command);
        if (next.mergeKey_ != mergeKey_ || next.before_ != after_)
            return false;
        Level first = patched(next.patch_.reversed());
        patch_.reversed().apply(first);
        patch_ = Patch(first, document_.settled_.level);
        after_ = next.after_;
        setObsolete(patch_.empty());
        return true;
    }

private:
    Level patched(const Patch& patch) const {
        Level level = document_.settled_.level;
        patch.apply(level);
        return level;
    }

    Document& document_;
    Patch patch_;
    Selection before_;
    Selection after_;
    std::optional<Level> ready_; ///< The result, until the first redo has used it.
    QString mergeKey_;
};

Document::Document() {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::fileChanged);
}

Document::~Document() {
    history_.disconnect(); // It clears itself when destroyed, and would announce that.
}

void Document::commit(const QString& name, Draft draft, const QString& mergeKey) {
    Patch patch(settled_.level, draft.level);
    deselectErased(draft.selection, patch);
    if (patch.empty())
        select(std::move(draft.selection));
    else
        history_.push(new Step(*this, name, std::move(patch), std::move(draft), mergeKey));
}

void Document::preview(Draft draft) {
    deselectErased(draft.selection, Patch(settled_.level, draft.level));
    previewing_ = true;
    show(std::move(draft));
}

void Document::dropPreview() {
    show(settled_);
    if (std::exchange(previewing_, false))
        Q_EMIT previewDropped();
}

void Document::show(Draft draft) {
    const Draft before = std::exchange(shown_, std::move(draft));
    if (const Patch patch(before.level, shown_.level); !patch.empty())
        Q_EMIT changed(patch);
    if (before.selection != shown_.selection)
        Q_EMIT selectionChanged(before.selection);
}

void Document::select(Selection selection) {
    const bool differs = std::exchange(settled_.selection, std::move(selection)) != settled_.selection;
    dropPreview();
    if (differs)
        Q_EMIT selected();
}

void Document::settle(Draft draft) {
    settled_ = std::move(draft);
    previewing_ = false;
    show(settled_);
    Q_EMIT settledChanged();
}

void Document::reset(const Opened& opened, const QString& source) {
    path_ = opened.imported ? QString() : source;
    source_ = source;
    notices_ = opened.notices;
    history_.clear();
    settle({opened.level, {}});
    Q_EMIT fileChanged();
    Q_EMIT wasReset();
}

void Document::markSaved(const QString& path) {
    path_ = path;
    if (std::exchange(source_, path) != path)
        Q_EMIT moved();
    history_.setClean();
    Q_EMIT fileChanged();
}

} // namespace undercroft
