// Doors, items and the emblems that tie a lock to its key.
#pragma once

#include "model/level.h"
#include "render/theme.h"

#include <QPainter>

namespace undercroft {

QColor colourOfKey(const Word& key);

/// Each key name has a shape as well as a colour.
void paintEmblem(QPainter& painter, QPointF centre, double radius, const Word& key, const Theme& theme);

/// `passage` is the axis along which the door is walked through.
void paintDoor(QPainter& painter, const Door& door, Axis passage, const Theme& theme);

/// `glyph`, if given, is drawn instead of the kind's.
void paintItem(QPainter& painter, const Item& item, const Kind& kind, const Theme& theme,
               std::string_view glyph = {});

} // namespace undercroft
