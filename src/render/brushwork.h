// Small painting routines that know how large a cell is on the device.
#pragma once

#include "geometry/area.h"

#include <QPaintEngine>
#include <QPainter>

namespace undercroft {

inline double pixelsPerCell(const QPainter& painter) {
    return painter.deviceTransform().m11();
}

/// As opposed to SVG or PDF.
inline bool isRaster(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

/// A thickness in cells, rounded to whole pixels so that it is the same all over the map.
inline double crisp(const QPainter& painter, double cells, int leastPixels = 1) {
    return std::max<double>(leastPixels, std::round(cells * pixelsPerCell(painter))) / pixelsPerCell(painter);
}

/// Makes the painter's unit one pixel of its device, whatever the screen's scaling. Returns what takes its
/// former coordinates to pixels.
inline QTransform usePixels(QPainter& painter) {
    const QTransform world = painter.worldTransform();
    const double ratio = pixelsPerCell(painter) / world.m11();
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    return world * QTransform::fromScale(ratio, ratio);
}

inline QRectF inflated(const QRectF& rect, double by) {
    return rect.adjusted(-by, -by, by, by);
}

/// A pen that is `pixels` wide on screen at any zoom.
QPen screenPen(const QPainter& painter, const QColor& colour, double pixels,
               Qt::PenStyle style = Qt::SolidLine);

/// Like QPainter::fillRect on each, inflated by `reach`, but quicker.
void fillRects(QPainter& painter, std::span<const QRectF> rects, const QColor& colour, double reach = 0);
void fillArea(QPainter& painter, const Area& area, const QColor& colour);
void outlineArea(QPainter& painter, const Area& area, const QColor& colour, double pixels);

/// One line of plain text, `height` cells tall, centred in the rectangle and cut short to fit it.
void paintText(QPainter& painter, const QRectF& rect, const QString& text, QFont font, double height,
               const QColor& colour);

/// Text of a fixed size on screen, on a rounded plate that is centred on a point of the map.
void paintBadge(QPainter& painter, QPointF centre, const QString& text, const QColor& plate);

} // namespace undercroft
