#include "editor/docks/layers_panel.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace undercroft {

LayersPanel::LayersPanel(Workspace& workspace) {
    auto* grid = new QGridLayout(this);
    const QStringList names{tr("Rooms"), tr("Hallways"), tr("Doors"),
                            tr("Items"), tr("Zones"),    tr("Terrain")};
    for (int layer = 0; layer < names.size(); ++layer) {
        grid->addWidget(new QLabel(names[layer]), layer, 0);
        const auto addBox = [&](bool locks) {
            auto* box = new QCheckBox(locks ? tr("Locked") : tr("Shown"));
            box->setObjectName((locks ? "locked" : "shown") + std::to_string(layer));
            box->setAccessibleName(tr("%1: %2").arg(names[layer], box->text()));
            box->setChecked(!locks);
            connect(box, &QCheckBox::toggled, this, [&workspace, layer, locks](bool on) {
                Layers layers = workspace.layers();
                (locks ? layers.locked : layers.hidden)[layer] = on == locks;
                workspace.setLayers(layers);
            });
            grid->addWidget(box, layer, locks ? 2 : 1);
        };
        // Everything else stands on the floor, so that always shows.
        if (std::cmp_greater(layer, Layers::of<Hallway>()))
            addBox(false);
        addBox(true);
    }
    grid->setRowStretch(static_cast<int>(names.size()), 1);
}

} // namespace undercroft
