#include "editor/commands/view_commands.h"

#include "editor/scene/islands_overlay.h"

#include <QActionGroup>
#include <QApplication>
#include <QSettings>

namespace undercroft {

ViewCommands::ViewCommands(Workspace& workspace, MapView& view) : QObject(&workspace), workspace_(workspace) {
    Actions& actions = workspace.actions();
    actions.add({"view.zoomIn", tr("Zoom &In"), "Ctrl++; Ctrl+="}, [&view] { view.zoomBySteps(1); });
    actions.add({"view.zoomOut", tr("Zoom &Out"), "Ctrl+-"}, [&view] { view.zoomBySteps(-1); });
    actions.add({"view.actualSize", tr("&Actual Size"), "Ctrl+0"},
                [&view] { view.zoomTo(Canvas::actualSize); });
    actions.add({"view.fit", tr("&Fit Level"), "Ctrl+/", "fit"}, [&view] { view.fitLevel(); });

    const bool darkDesktop = QApplication::palette().window().color().lightness() < 128;
    addSetting({"view.grid", tr("&Grid"), "Ctrl+G", "grid"}, true,
               [](Look& look, bool on) { look.grid = on; });
    addSetting({"view.numbers", tr("Room &Numbers and Names")}, true,
               [](Look& look, bool on) { look.numbers = on; });
    addSetting({"view.pins", tr("&Pins")}, true, [](Look& look, bool on) { look.pins = on; });
    addSetting({"view.night", tr("Night &Theme"), "Ctrl+T", "night"}, darkDesktop,
               [](Look& look, bool on) { look.theme = on ? &Theme::nightTheme() : &Theme::inkTheme(); });
    addIslands(view);
}

void ViewCommands::addSetting(const ActionSpec& spec, bool fallback,
                              const std::function<void(Look&, bool)>& apply) {
    const auto show = [this, apply](bool on) {
        Look look = workspace_.look();
        apply(look, on);
        workspace_.setLook(look);
    };
    const bool initial = QSettings().value(spec.id, fallback).toBool();
    show(initial);
    workspace_.actions().addToggle(spec, initial, [show, id = spec.id](bool on) {
        QSettings().setValue(id, on);
        show(on);
    });
}

void ViewCommands::addIslands(MapView& view) {
    auto* overlay = new IslandsOverlay(workspace_, this);
    view.addOverlay(overlay);
    auto* group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto add = [&](const ActionSpec& spec, IslandsBy by) {
        group->addAction(workspace_.actions().addToggle(spec, false, [=](bool on) {
            if (on || !group->checkedAction())
                overlay->show(on ? std::optional(by) : std::nullopt);
        }));
    };
    add({"view.islands", tr("By &Hallways"), "Ctrl+L"}, IslandsBy::Hallways);
    add({"view.adjacency", tr("By &Adjacency"), "Ctrl+Shift+L"}, IslandsBy::Adjacency);
}

} // namespace undercroft
