// Play-testing: starts and ends games, beside the map or in its place, and keeps them in step with the edits.
#pragma once

#include "editor/play/play_view.h"
#include "editor/scene/findings_overlay.h"
#include "editor/scene/map_view.h"

namespace undercroft {

class PlayPane : public QWidget {
    Q_OBJECT
public:
    PlayPane(Workspace& workspace, MapView& map);

private:
    void addSwitches();
    Switches switches() const;
    bool isOn(std::string_view action) const { return workspace_.actions()[action]->isChecked(); }

    /// From the start, or else from this cell.
    void play(std::optional<Cell> from, const Performance& performance);
    void showMe();
    void stop();
    void descend();
    void followEdit();
    void arrange();
    void leaveTrail();

    Workspace& workspace_;
    MapView& map_;
    PlayView* view_;
    SketchOverlay* trail_;
    QString floorPath_;      ///< The file that the floor being played came from.
    bool descended_ = false; ///< It is no longer the level in the editor.
};

} // namespace undercroft
