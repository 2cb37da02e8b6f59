// Lists the zones, and edits the rules of the one that is selected.
#pragma once

#include "editor/docks/rule_table.h"
#include "editor/scene/zones_overlay.h"
#include "editor/widgets/panel.h"

namespace Ui {
class ZonesPanel;
}

namespace undercroft {

class ZonesPanel : public Panel {
    Q_OBJECT
public:
    ZonesPanel(Workspace& workspace, ZonesOverlay& overlay);
    ~ZonesPanel() override;
    Q_DISABLE_COPY_MOVE(ZonesPanel)

protected:
    void refresh() override;

private:
    const Zone* zone() const;
    void addZone(Scope scope);
    void change(const QString& name, const std::function<void(Zone&)>& edit, const QString& mergeKey = {});

    std::unique_ptr<Ui::ZonesPanel> ui_;
    ZonesOverlay& overlay_;
    RuleModel* rules_;
    std::vector<ZoneId> listed_;
};

} // namespace undercroft
