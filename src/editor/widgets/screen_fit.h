// Keeps a window that was designed large from overflowing a small screen.
#pragma once

#include <QScreen>
#include <QWidget>

namespace undercroft {

/// For before it is first shown. The margin leaves room for a frame, whose size is not known until then.
inline void fitOnScreen(QWidget& window) {
    window.resize(window.size().boundedTo(window.screen()->availableSize().shrunkBy({4, 32, 4, 4})));
}

} // namespace undercroft
