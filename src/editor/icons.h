// Icons that are painted when they are needed, so they are sharp at any size and follow the desktop's
// colours.
#pragma once

#include "model/kind.h"
#include "model/things.h"

#include <QIcon>

#include <functional>

namespace undercroft {

/// `paint` draws into the unit square.
QIcon paintedIcon(std::function<void(QPainter&)> paint);

QIcon glyphIcon(std::string name);
QIcon iconOf(const Item& item, const Kind& kind);

/// The picture, in the middle of a card of this size.
QPixmap cardOf(const QImage& picture, QSize size, const QColor& ground);

} // namespace undercroft
