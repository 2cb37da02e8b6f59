// The commands that work on the level as a whole: regenerating, and recomputing hallways.
#pragma once

#include "editor/scene/jostle_replay.h"
#include "editor/scene/map_view.h"

namespace undercroft {

class LevelCommands : public QObject {
    Q_OBJECT
public:
    LevelCommands(Workspace& workspace, MapView& view);

    void regenerateWith(const Recipe& recipe);

private:
    void recomputeHallways();
    void replayJostling();
    /// Runs the work off the UI thread. False, once the designer has been told why, if it came to nothing.
    bool attempt(const QString& activity, const Recipe& recipe, const std::function<void(Cancel)>& work);

    Workspace& workspace_;
    MapView& view_;
    JostleReplay* replay_;
};

} // namespace undercroft
