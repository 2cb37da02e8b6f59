// What the parts of one window share.
#pragma once

#include "document/document.h"
#include "editor/actions.h"
#include "render/level_painter.h"

namespace undercroft {

class Workspace : public QObject {
    Q_OBJECT
public:
    explicit Workspace(QWidget& window) : window_(window), actions_(window) {}

    QWidget& window() const { return window_; }
    Document& document() { return document_; }
    const Level& level() const { return document_.level(); }
    Actions& actions() { return actions_; }

    const Look& look() const { return look_; }
    const Theme& theme() const { return *look_.theme; }
    void setLook(const Look& look) {
        if (std::exchange(look_, look) != look)
            Q_EMIT lookChanged();
    }

Q_SIGNALS:
    void lookChanged();
    /// Tells the designer something in passing, as plain text.
    void said(const QString& message);

private:
    QWidget& window_;
    Document document_;
    Actions actions_;
    Look look_{.pins = true};
};

} // namespace undercroft
