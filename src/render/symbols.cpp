#include "render/symbols.h"

#include "model/catalogue.h"
#include "render/brushwork.h"
#include "render/glyphs.h"

#include <QPainterPath>

#include <numbers>

namespace undercroft {
namespace {

constexpr double glyphsFromPixels = 7;

int numberOfKey(const Word& key) {
    const auto* const known = std::ranges::find(keyColours, key.text());
    return known != keyColours.end() ? static_cast<int>(known - keyColours.begin())
                                     : Random{key.text()}.between(6, 365);
}

QPolygonF emblemShape(int number) {
    struct Shape {
        int corners;
        double turn;
        double reach;
        double waist; ///< The reach of every other corner.
    };
    static constexpr std::array<Shape, 6> shapes{{{24, 0, 0.92, 0.92},
                                                  {4, 0.125, 1.15, 1.15},
                                                  {3, 0, 1.25, 1.25},
                                                  {4, 0, 1.15, 1.15},
                                                  {10, 0, 1.3, 0.68},
                                                  {6, 0, 1.05, 1.05}}};
    const Shape& shape = shapes[number % shapes.size()];
    QPolygonF polygon;
    for (int i = 0; i < shape.corners; ++i) {
        const double angle = 2 * std::numbers::pi * (shape.turn + static_cast<double>(i) / shape.corners);
        polygon << QPointF(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? shape.reach : shape.waist);
    }
    return polygon;
}

/// The usual mark for a secret door: an S through the wall.
void paintSecretMark(QPainter& painter, QPointF centre, const Theme& theme) {
    QPainterPath mark({0.17, -0.24});
    mark.cubicTo({0.0, -0.42}, {-0.36, -0.2}, {0, 0});
    mark.cubicTo({0.36, 0.2}, {0.0, 0.42}, {-0.17, 0.24});
    mark.translate(centre);
    painter.strokePath(mark, QPen(theme.paper, 0.22, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(mark, QPen(theme.ink, 0.09, Qt::SolidLine, Qt::RoundCap));
}

void paintArrow(QPainter& painter, QPointF centre, Direction direction, const Theme& theme) {
    const QPointF ahead(stepOf(direction).dx, stepOf(direction).dy);
    const QPointF aside(-ahead.y(), ahead.x());
    painter.setPen(QPen(theme.paper, 0.06));
    painter.setBrush(theme.ink);
    painter.drawPolygon(QPolygonF{centre + ahead * 0.46, centre - ahead * 0.1 + aside * 0.3,
                                  centre - ahead * 0.1 - aside * 0.3});
}

} // namespace

QColor colourOfKey(const Word& key) {
    static const std::array<QColor, keyColours.size()> known{0xd8392f, 0x2f78d8, 0x2fa04c,
                                                             0xeec21f, 0x9a4fd0, 0xee8420};
    if (key == smallKey || key.empty())
        return 0xb4bac2;
    const int number = numberOfKey(key);
    return number < std::ssize(known) ? known[number] : QColor::fromHsv(number * 47 % 360, 170, 205);
}

void paintEmblem(QPainter& painter, QPointF centre, double radius, const Word& key, const Theme& theme) {
    const bool small = key == smallKey;
    radius *= small ? 0.75 : 1;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.ink, radius * 0.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme.tint(colourOfKey(key)));
    painter.drawPolygon(QTransform(radius, 0, 0, radius, centre.x(), centre.y())
                            .map(emblemShape(small ? 0 : numberOfKey(key))));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.ink);
    painter.drawEllipse(centre, radius * 0.27, radius * 0.27);
}

void paintDoor(QPainter& painter, const Door& door, Axis passage, const Theme& theme) {
    const QRectF frame = toRect(door.box);
    const QPointF centre = frame.center();
    const double half = door.box.span(across(passage)).length() / 2.0;
    // A slab `depth` thick that runs across the passage, measured from its middle.
    const auto slab = [&](double from, double to, double depth) {
        return passage == Axis::X ? QRectF(centre.x() - depth / 2, centre.y() + from, depth, to - from)
                                  : QRectF(centre.x() + from, centre.y() - depth / 2, to - from, depth);
    };
    const double jamb = crisp(painter, 0.17);
    const bool secret = door.kind == DoorKind::Secret;
    const bool detailed = pixelsPerCell(painter) >= glyphsFromPixels;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(slab(-half, secret ? half : jamb - half, crisp(painter, secret ? 0.22 : 0.3)),
                     theme.wall);
    painter.fillRect(slab(half - jamb, half, crisp(painter, secret ? 0.22 : 0.3)), theme.wall);

    if (door.kind == DoorKind::Arch && half > 0.5) { // The jambs alone would be lost in a wide one.
        for (int dash = 1; dash < 4 * half; ++dash)
            painter.fillRect(slab(dash * 0.5 - half - 0.12, dash * 0.5 - half + 0.12, crisp(painter, 0.05)),
                             theme.wall);
    } else if (door.hasBars() && detailed && !secret && door.kind != DoorKind::Locked) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.ink);
        for (int bar = 1; bar <= qRound(half * 6); ++bar) {
            const double at = (half - 0.1) * (2.0 * bar / (half * 6 + 1) - 1);
            painter.drawEllipse(slab(at - 0.07, at + 0.07, 0.14));
        }
    } else if (door.kind != DoorKind::Arch && !secret) {
        const QRectF leaf = slab(jamb - half, half - jamb, crisp(painter, 0.42));
        const QColor colour = door.kind == DoorKind::Locked ? theme.tint(colourOfKey(door.key)) : theme.door;
        painter.fillRect(leaf, detailed || door.kind != DoorKind::Locked ? theme.ink : colour);
        if (detailed)
            painter.fillRect(inflated(leaf, -crisp(painter, 0.06)), colour);
    }
    if (!detailed)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    if (secret)
        paintSecretMark(painter, centre, theme);
    else if (door.kind == DoorKind::Locked)
        paintEmblem(painter, centre, 0.3, door.key, theme);
    else if (door.kind == DoorKind::OneWay)
        paintArrow(painter, centre, door.dir, theme);
}

void paintItem(QPainter& painter, const Item& item, const Kind& kind, const Theme& theme,
               std::string_view glyph) {
    const QRectF cell = toRect(Box(item.at));
    const bool isKey = item.kind == kinds::key;
    const QColor colour = theme.tint(isKey ? colourOfKey(item.key) : QColor(kind.colour));
    if (pixelsPerCell(painter) < glyphsFromPixels) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(inflated(cell, -crisp(painter, 0.15, 0)), colour);
        return;
    }
    if (!kind.image->empty()) {
        paintPicture(painter, cell, *kind.image);
        return;
    }
    paintGlyph(painter, cell, glyph.empty() ? kind.glyph : glyph, {theme.ink, theme.paper, colour});
    if (isKey)
        paintEmblem(painter, cell.topLeft() + QPointF(0.33, 0.33), 0.24, item.key, theme);
    else if (item.kind == kinds::exit && !item.key.empty())
        paintEmblem(painter, cell.center(), 0.26, item.key, theme);
}

} // namespace undercroft
