// A real window, with input sent to it. Each call returns when the paint that it causes has ended.
#pragma once

#include "editor/main_window.h"
#include "editor/scene/map_view.h"

namespace undercroft {

class Desk {
public:
    explicit Desk(const Level& level);

    MainWindow& window() { return window_; }
    MapView& map() { return map_; }
    Document& document() { return window_.workspace().document(); }

    /// Waits until the picture is sharp.
    void settle();
    void lookAt(Cell cell, double zoom);
    void trigger(std::string_view action);
    void mouse(QEvent::Type type, Cell cell);
    void wheel(QPoint angle, Qt::KeyboardModifiers modifiers);
    void key(Qt::Key key);

private:
    MainWindow window_;
    MapView& map_;
};

} // namespace undercroft
