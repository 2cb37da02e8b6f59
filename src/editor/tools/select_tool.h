// Selects things and drags them.
#pragma once

#include "editor/tools/tool.h"

#include <QCoreApplication>

namespace undercroft {

class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)
public:
    using Tool::Tool;

    QString hint() const override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;
    QCursor cursor(const Pointer& pointer) const override;
};

} // namespace undercroft
