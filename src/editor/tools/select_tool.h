// Selects things and drags them.
#pragma once

#include "editor/tools/edit_drag.h"

#include <QCoreApplication>

namespace undercroft {

class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)
public:
    using Tool::Tool;

    QString hint() const override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;
    QCursor cursor(const Pointer& pointer) const override;
    void paint(QPainter& painter, const std::optional<Pointer>& pointer) const override;

private:
    /// What dragging the selection from this cell does.
    DragEdit dragFrom(Cell from) const;
};

} // namespace undercroft
