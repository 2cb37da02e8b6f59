// The tools that put something down with a click: doors, items and stamps. Each shows a ghost of it first.
#pragma once

#include "editor/tools/edit_drag.h"

#include <QCoreApplication>

namespace undercroft {

class DoorTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(DoorTool)
public:
    DoorTool(Workspace& workspace, DoorKind kind) : Tool(workspace), kind_(kind) {}

    QString hint() const override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;
    void paint(QPainter& painter, const std::optional<Pointer>& pointer) const override;

private:
    DoorKind kind_;
};

class ItemTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ItemTool)
public:
    using Tool::Tool;

    /// `placed`, if set, is called when one has been put down.
    void hold(Item item, std::function<void()> placed = {});
    /// Keeps the item in hand, for placing any number.
    void holdOn() { placed_ = {}; }

    QString hint() const override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;
    void paint(QPainter& painter, const std::optional<Pointer>& pointer) const override;

private:
    Item item_{.kind = Word("chest")};
    std::function<void()> placed_;
};

class StampTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(StampTool)
public:
    using Tool::Tool;

    void hold(const Stamp& stamp) { stamp_ = stamp; }

    QString hint() const override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;
    void paint(QPainter& painter, const std::optional<Pointer>& pointer) const override;

private:
    Stamp stamp_;
};

/// Puts the door's key on the pointer, unless the level has one already.
void offerKey(Workspace& workspace, const DoorId& door);

} // namespace undercroft
