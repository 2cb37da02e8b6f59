// Owns the tools, and keeps one of them in the designer's hand.
#pragma once

#include "editor/scene/map_view.h"
#include "editor/tools/placing_tools.h"

#include <QActionGroup>

namespace undercroft {

class Toolbox : public QObject {
    Q_OBJECT
public:
    Toolbox(Workspace& workspace, MapView& view);

    QString hint() const { return current_->hint(); }

Q_SIGNALS:
    void hintChanged(const QString& hint);

private:
    template <class Kind, class... Arguments>
    Kind* add(const ActionSpec& spec, Arguments... arguments);
    void take(Tool* tool);
    void escape();

    Workspace& workspace_;
    MapView& view_;
    QActionGroup group_;
    std::vector<std::pair<std::unique_ptr<Tool>, QAction*>> tools_;
    Tool* current_ = nullptr;
    Tool* toReturnTo_ = nullptr;
};

} // namespace undercroft
