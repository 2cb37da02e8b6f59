#include "editor/commands/view_commands.h"

#include "editor/scene/findings_overlay.h"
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

    auto* islands = new IslandsOverlay(workspace, this);
    auto* proof = new ProofOverlay(workspace, this);
    view.addOverlay(proof);
    view.addOverlay(islands);
    addChoices({{"view.islands", tr("Islands by &Hallways"), "Ctrl+L"},
                {"view.adjacency", tr("Islands by &Adjacency"), "Ctrl+Shift+L"}},
               [islands](int choice) {
                   islands->show(choice < 0 ? std::nullopt : std::optional(static_cast<IslandsBy>(choice)));
               });
    addChoices({{"view.winningRoute", tr("&Winning Route"), "1"},
                {"view.stuckRoute", tr("Route That Gets &Stuck"), "2"},
                {"view.keysNeeded", tr("&Keys Needed"), "3"},
                {"view.distance", tr("&Distance from the Start"), "4"}},
               [proof](int choice) { proof->setView(static_cast<ProofOverlay::View>(choice + 1)); });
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

void ViewCommands::addChoices(std::initializer_list<ActionSpec> specs, const std::function<void(int)>& show) {
    auto* group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const ActionSpec& spec : specs)
        group->addAction(workspace_.actions().add(spec, [] {}))->setCheckable(true);
    connect(group, &QActionGroup::triggered, this, [group, show](QAction* action) {
        show(action->isChecked() ? static_cast<int>(group->actions().indexOf(action)) : -1);
    });
}

} // namespace undercroft
