// Icons that are painted when they are needed, so they are sharp at any size and follow the desktop's
// colours.
#pragma once

#include <QIcon>

#include <functional>

namespace undercroft {

/// `paint` draws into the unit square.
QIcon paintedIcon(std::function<void(QPainter&)> paint);

QIcon glyphIcon(std::string name);

} // namespace undercroft
