#include "render/brushwork.h"

#include "render/theme.h"

namespace undercroft {

QPen screenPen(const QPainter& painter, const QColor& colour, double pixels, Qt::PenStyle style) {
    QPen pen(colour, pixels * painter.device()->devicePixelRatio(), style, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

void fillRects(QPainter& painter, std::span<const QRectF> rects, const QColor& colour, double reach) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (!isRaster(painter)) {
        for (const QRectF& rect : rects)
            painter.fillRect(inflated(rect, reach), colour);
        return;
    }
    painter.save();
    const QTransform toPixels = usePixels(painter);
    const auto pixelAt = [&](QPointF point) {
        return (point * toPixels.m11() + QPointF(toPixels.dx(), toPixels.dy())).toPoint();
    };
    std::vector<QRect> pixels;
    pixels.reserve(rects.size());
    for (const QRectF& rect : rects) {
        const QRectF whole = inflated(rect, reach);
        if (const QRect filled(pixelAt(whole.topLeft()), pixelAt(whole.bottomRight()) - QPoint(1, 1));
            !filled.isEmpty())
            pixels.push_back(filled);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRects(pixels.data(), static_cast<int>(pixels.size()));
    painter.restore();
}

void fillArea(QPainter& painter, const Area& area, const QColor& colour) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Box& box : area.boxes())
        painter.fillRect(toRect(box), colour);
}

void outlineArea(QPainter& painter, const Area& area, const QColor& colour, double pixels) {
    const double half = pixels * painter.device()->devicePixelRatio() / pixelsPerCell(painter) / 2;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Side& side : area.sides())
        painter.fillRect(inflated(toRect(side.wall.beyond(opposite(side.out), 0)), half), colour);
}

void paintText(QPainter& painter, const QRectF& rect, const QString& text, QFont font, double height,
               const QColor& colour) {
    // Fonts come in whole pixel sizes, so the text is set at its size on the device.
    const double scale = painter.worldTransform().m11();
    font.setPixelSize(std::max(1, qRound(height * scale)));
    const QSizeF size = rect.size() * scale;
    painter.save();
    painter.translate(rect.topLeft());
    painter.scale(1 / scale, 1 / scale);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QRectF({}, size), Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, size.width()));
    painter.restore();
}

void paintBadge(QPainter& painter, QPointF centre, const QString& text, const QColor& plate) {
    QFont font;
    font.setPixelSize(12);
    font.setBold(true);
    QRectF rect(0, 0, std::max(20.0, QFontMetricsF(font).horizontalAdvance(text) + 12), 20);
    rect.moveCenter(painter.worldTransform().map(centre));
    painter.save();
    painter.setWorldTransform({});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(rect, 10, 10);
    painter.setFont(font);
    painter.setPen(qGray(plate.rgb()) > 150 ? Qt::black : Qt::white);
    painter.drawText(rect, Qt::AlignCenter | Qt::TextSingleLine, text);
    painter.restore();
}

} // namespace undercroft
