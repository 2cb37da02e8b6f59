// The colours that a level is drawn in.
#pragma once

#include "geometry/box.h"

#include <QColor>
#include <QRectF>

namespace undercroft {

struct Theme {
    QColor rock;     ///< Everything that is not floor.
    QColor rockFace; ///< A band of rock round the floor.
    QColor hatching;
    QColor wall;
    QColor floor;
    QColor hallwayFloor;
    QColor grid;
    QColor shadow; ///< Translucent: it is laid on in coats.
    QColor ink;    ///< The lines of glyphs and doors.
    QColor paper;  ///< The light parts of glyphs.
    QColor door;
    QColor label;
    QColor highlight;
    QColor warning;
    bool vivid = false; ///< Items have their colours at full strength.

    static const Theme& inkTheme();
    static const Theme& nightTheme();
    /// Ink on white, with no hatching, for printers.
    static const Theme& thriftyTheme();

    /// A kind's or a key's colour, as this theme shows it.
    QColor tint(QColor colour) const;
};

QColor mixed(QColor from, QColor to, double share);
QColor withAlpha(QColor colour, int alpha);

/// Painting is in cells: the cell (x, y) is the unit square whose top left corner is there.
inline QRectF toRect(const Box& box) {
    return QRect(box.left(), box.top(), box.width(), box.height()).toRectF();
}

inline QPointF middleOf(Cell cell) {
    return {cell.x + 0.5, cell.y + 0.5};
}

/// The cells that the rectangle reaches into, as far as they are within the limits of a level.
Box cellsUnder(const QRectF& rect);

} // namespace undercroft
