#include "editor/tools/toolbox.h"

#include "editor/tools/drawing_tools.h"
#include "editor/tools/select_tool.h"

#include <QSettings>

namespace undercroft {

template <class Kind, class... Arguments>
Kind* Toolbox::add(const ActionSpec& spec, Arguments... arguments) {
    auto owned = std::make_unique<Kind>(workspace_, arguments...);
    Kind* tool = owned.get();
    QAction* action = group_.addAction(workspace_.actions().add(spec, [this, tool] { take(tool); }));
    action->setCheckable(true);
    tools_.emplace_back(std::move(owned), action);
    return tool;
}

Toolbox::Toolbox(Workspace& workspace, MapView& view)
    : QObject(&workspace), workspace_(workspace), view_(view), group_(nullptr) {
    Tool* select = add<SelectTool>({"tool.select", tr("Select"), "S", "select"});
    add<RoomTool>({"tool.room", tr("Room"), "R", "room"}, Shape::Rectangle);
    add<RoomTool>({"tool.round", tr("Round Room"), "C", "round"}, Shape::Round);
    add<RoomTool>({"tool.octagon", tr("Octagonal Room"), "O", "octagon"}, Shape::Octagon);
    add<HallwayTool>({"tool.hallway", tr("Hallway"), "H", "hallway"});
    add<DoorTool>({"tool.door", tr("Door"), "D", "door"}, DoorKind::Door);
    add<DoorTool>({"tool.arch", tr("Arch"), "A", "arch"}, DoorKind::Arch);
    add<DoorTool>({"tool.locked", tr("Locked Door"), "L", "locked"}, DoorKind::Locked);
    add<DoorTool>({"tool.secret", tr("Secret Door"), "E", "secret"}, DoorKind::Secret);
    add<DoorTool>({"tool.oneWay", tr("One-Way Door"), "W", "one-way"}, DoorKind::OneWay);
    auto* items = add<ItemTool>({"tool.item", tr("Item"), "I", "chest"});
    add<ZoneTool>({"tool.zone", tr("Zone"), "N", "zone"});
    add<WaterTool>({"tool.water", tr("Water"), "T", "water"});
    auto* stamps = add<StampTool>({"tool.stamp", tr("Stamp")});
    tools_.back().second->setVisible(false); // It is taken by choosing a stamp.
    workspace.actions().addToggle({"tool.joinRooms", tr("&Join New Rooms to Their Nearest Neighbour")},
                                  QSettings().value("joinRooms", true).toBool(),
                                  [](bool on) { QSettings().setValue("joinRooms", on); });
    connect(workspace.actions()["tool.item"], &QAction::triggered, this,
            [&workspace] { workspace.actions()["panel.items"]->trigger(); });

    connect(&workspace, &Workspace::itemWanted, this, [this, items](const Item& item, bool once) {
        Tool* before = toReturnTo_ ? toReturnTo_ : current_;
        items->hold(item, once ? std::function<void()>([this, before] { take(before); }) : nullptr);
        take(items);
        toReturnTo_ = once ? before : nullptr;
    });
    connect(&workspace, &Workspace::stampWanted, this, [this, stamps](const Stamp& stamp) {
        stamps->hold(stamp);
        take(stamps);
    });
    connect(&view, &MapView::escaped, this, &Toolbox::escape);
    take(select);
}

void Toolbox::take(Tool* tool) {
    if (std::exchange(toReturnTo_, nullptr) && current_ != tool)
        dynamic_cast<ItemTool&>(*current_).holdOn();
    current_ = tool;
    std::ranges::find(tools_, tool, [](const auto& entry) {
        return entry.first.get();
    })->second->setChecked(true);
    view_.setTool(tool);
    Q_EMIT workspace_.said({});
    Q_EMIT hintChanged(tool->hint());
}

/// Each press of Esc lets go of one more thing.
void Toolbox::escape() {
    if (toReturnTo_)
        take(toReturnTo_);
    else if (!workspace_.selection().empty())
        workspace_.document().select({});
    else
        take(tools_.front().first.get());
}

} // namespace undercroft
