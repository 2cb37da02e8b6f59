// What the exports that are pictures have in common.
#pragma once

#include "render/level_painter.h"

#include <QStringList>

namespace undercroft {

/// A level as its export settings say to show it.
struct Portrait {
    Portrait(const Level& source, QStringList& notices);

    /// Paints the frame so that it fills the rectangle's width.
    void paint(QPainter& painter, const Box& cells, const QRectF& target) const;

    Level level;
    Box frame;
    Look look;
};

/// Throws FileError, with a scale that would fit, if the picture would have a side longer than this.
QImage boundedPicture(const Level& level, const Box& frame, const Look& look, int longestSide);

Look lookOf(const ExportSettings& settings);
std::string pngOf(const QImage& image);

} // namespace undercroft
