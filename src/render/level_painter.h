// The one painter of levels, for the editor, the play view and every picture.
#pragma once

#include "model/level.h"
#include "render/theme.h"

#include <QPainter>

namespace undercroft {

struct Look {
    const Theme* theme = &Theme::inkTheme();
    bool grid = true;
    bool numbers = true;
    bool doors = true;
    bool items = true;
    bool terrain = true;
    bool pins = false;

    friend bool operator==(const Look&, const Look&) = default;
};

/// How many cells outside a thing its picture can reach.
inline constexpr int paintReach = 2;

/// Paints everything that shows in `exposed`, the rock included. The painter's unit must be one cell. Detail
/// too small to see is left out.
void paintLevel(QPainter& painter, const Level& level, const QRectF& exposed, const Look& look);

/// The cells of `frame` as a picture, `scale` pixels each.
QImage pictureOf(const Level& level, const Box& frame, double scale, const Look& look);

/// The whole level, as large as fits the size, and the cells that it shows.
Box thumbnailFrame(const Level& level);
QImage thumbnailOf(const Level& level, QSize size, const Look& look);

} // namespace undercroft
