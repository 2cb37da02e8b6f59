// What the editor draws to show the state of things: the selection, and hallways that are broken.
#pragma once

#include "model/selection.h"
#include "render/theme.h"

#include <QPainter>

namespace undercroft {

void paintSelection(QPainter& painter, const Level& level, const Selection& selection, const QRectF& exposed,
                    const Theme& theme);

/// Where a broken hallway is drawn.
QLineF lineOf(const Level& level, const Hallway& hallway);

void paintBrokenHallways(QPainter& painter, const Level& level, const Selection& selection,
                         const Theme& theme);

/// For a small selection: a line from each lock to its keys, and the waypoints of each hallway.
void paintLinks(QPainter& painter, const Level& level, const Selection& selection, const Theme& theme);

} // namespace undercroft
