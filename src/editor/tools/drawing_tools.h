// The tools that drag something out: rooms, hallways, zones and water.
#pragma once

#include "editor/tools/edit_drag.h"
#include "geometry/shapes.h"

#include <QCoreApplication>

namespace undercroft {

class RoomTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(RoomTool)
public:
    RoomTool(Workspace& workspace, Shape shape) : Tool(workspace), shape_(shape) {}

    QString hint() const override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;
    void paint(QPainter& painter, const std::optional<Pointer>& pointer) const override;

private:
    Shape shape_;
};

class HallwayTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(HallwayTool)
public:
    using Tool::Tool;

    QString hint() const override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;
    void paint(QPainter& painter, const std::optional<Pointer>& pointer) const override;
};

class ZoneTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ZoneTool)
public:
    using Tool::Tool;

    QString hint() const override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;
    void paint(QPainter& painter, const std::optional<Pointer>& pointer) const override;
};

class WaterTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(WaterTool)
public:
    using Tool::Tool;

    QString hint() const override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;
};

} // namespace undercroft
