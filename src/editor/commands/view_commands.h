// The View menu's actions. The grid, numbers, pins and theme are remembered between runs.
#pragma once

#include "editor/scene/map_view.h"

namespace undercroft {

class ViewCommands : public QObject {
    Q_OBJECT
public:
    ViewCommands(Workspace& workspace, MapView& view);

private:
    void addSetting(const ActionSpec& spec, bool fallback, const std::function<void(Look&, bool)>& apply);
    /// Actions of which at most one is on. `show` is told which, or -1.
    void addChoices(std::initializer_list<ActionSpec> specs, const std::function<void(int)>& show);

    Workspace& workspace_;
};

} // namespace undercroft
