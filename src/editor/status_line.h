// The status bar: a hint or a passing message, then where the pointer is, the size of the level and the zoom.
#pragma once

#include "editor/scene/map_view.h"

#include <QLabel>
#include <QStatusBar>

namespace undercroft {

class StatusLine : public QStatusBar {
    Q_OBJECT
public:
    StatusLine(Workspace& workspace, MapView& view);

    void setHint(const QString& hint) { hint_->setText(hint); }

private:
    QLabel* hint_;
};

} // namespace undercroft
