// The commands that work on the selection.
#pragma once

#include "editor/scene/map_view.h"

namespace undercroft {

class EditCommands : public QObject {
    Q_OBJECT
public:
    EditCommands(Workspace& workspace, MapView& view);

private:
    using Applies = std::function<bool(const Selection&)>;

    /// An action that is enabled while it applies to the selection.
    void add(const ActionSpec& spec, Applies applies, std::function<void()> run);
    /// One that is an undo step of the same name.
    void addEdit(const ActionSpec& spec, Applies applies, std::function<void(Draft&, Cancel)> change);
    void addSelecting();
    void addClipboard();
    void addShaping();
    void addNudges();
    bool copy();
    void pasteFromClipboard();
    void saveStamp();

    Workspace& workspace_;
    MapView& view_;
};

} // namespace undercroft
