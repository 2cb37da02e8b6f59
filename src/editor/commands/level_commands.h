// The commands that work on the level as a whole, or generate a part of it again.
#pragma once

#include "editor/scene/jostle_replay.h"
#include "editor/scene/map_view.h"
#include "generate/generate.h"

namespace undercroft {

class LevelCommands : public QObject {
    Q_OBJECT
public:
    LevelCommands(Workspace& workspace, MapView& view);

    void regenerateWith(const Recipe& recipe);
    /// Commits what was generated, says what was kept, and shows all of it.
    void adopt(const Generated& result, const QString& mergeKey = {});

private:
    /// An action that is an undo step of the same name, made off the UI thread.
    void addEdit(const ActionSpec& spec, std::function<void(Draft&, Cancel)> change);
    void generatePart(const QString& name, const std::function<Generated(const Draft&, Cancel)>& generate);
    void addMoreRooms();
    void recomputeHallways();
    void replayJostling();

    Workspace& workspace_;
    MapView& view_;
    JostleReplay* replay_;
};

} // namespace undercroft
