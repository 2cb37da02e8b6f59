// A panel that follows the document, but does no work while it cannot be seen.
#pragma once

#include "editor/workspace.h"

#include <QWidget>

namespace undercroft {

class Panel : public QWidget {
public:
    explicit Panel(Workspace& workspace) : workspace_(workspace) {}

protected:
    Workspace& workspace() const { return workspace_; }
    const Draft& settled() const { return workspace_.document().settled(); }

    virtual void refresh() = 0;

    template <class Sender, class Signal>
    void refreshOn(Sender* sender, Signal signal) {
        connect(sender, signal, this, [this] { refreshIfSeen(); });
    }

    /// A dock that is behind another tab counts as visible, but is moved out of sight and is not painted.
    void paintEvent(QPaintEvent* /*event*/) override {
        if (stale_)
            QMetaObject::invokeMethod(this, [this] { refreshIfSeen(); }, Qt::QueuedConnection);
    }
    void showEvent(QShowEvent* /*event*/) override { update(); }

    void refreshIfSeen() {
        stale_ = visibleRegion().isEmpty();
        if (!stale_)
            refresh();
    }

private:
    Workspace& workspace_;
    bool stale_ = true;
};

} // namespace undercroft
