#include "render/glyphs.h"

#include "render/brushwork.h"
#include "text/names.h"

#include <QBuffer>
#include <QCache>
#include <QFile>
#include <QImageReader>
#include <QSvgRenderer>

namespace undercroft {
namespace {

struct GlyphKey {
    std::string name;
    std::array<QRgb, 3> colours;
    int pixels;
    friend bool operator==(const GlyphKey&, const GlyphKey&) = default;
};

std::size_t qHash(const GlyphKey& key, std::size_t seed) {
    return qHashMulti(seed, QByteArrayView(key.name), key.colours[0], key.colours[2], key.pixels);
}

void renderGlyph(QPainter& painter, const QRectF& rect, std::string_view name, const GlyphColours& colours) {
    QFile file(QStringLiteral(":/glyphs/%1.svg").arg(toQString(name)));
    if (!file.open(QIODevice::ReadOnly)) {
        if (name != "unknown")
            renderGlyph(painter, rect, "unknown", colours);
        return;
    }
    const auto quoted = [](const QColor& colour) -> QByteArray {
        return '"' + colour.name().toLatin1() + '"';
    };
    QByteArray svg = file.readAll();
    svg.replace("\"#000\"", quoted(colours.ink))
        .replace("\"#fff\"", quoted(colours.paper))
        .replace("\"#f0f\"", quoted(colours.own));
    QSvgRenderer(svg).render(&painter, rect);
}

} // namespace

void paintGlyph(QPainter& painter, const QRectF& rect, std::string_view name, const GlyphColours& colours) {
    if (!isRaster(painter)) {
        renderGlyph(painter, rect, name, colours);
        return;
    }
    constexpr qsizetype cachedPixels = 4'000'000;
    static thread_local QCache<GlyphKey, QImage> cache(cachedPixels);
    const double scale = painter.deviceTransform().m11();
    const int pixels = std::max(1, qRound(rect.width() * scale));
    const GlyphKey key{
        std::string(name), {colours.ink.rgb(), colours.paper.rgb(), colours.own.rgb()}, pixels};
    QImage image = cache.contains(key) ? *cache[key] : QImage();
    if (image.isNull()) {
        image = QImage(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter onImage(&image);
        renderGlyph(onImage, image.rect(), name, colours);
        onImage.end();
        cache.insert(key, new QImage(image), qsizetype{pixels} * pixels);
    }
    const QTransform world = painter.worldTransform();
    const QPoint corner = (world.map(rect.topLeft()) * (scale / world.m11())).toPoint();
    usePixels(painter);
    painter.drawImage(corner, image);
    painter.setWorldTransform(world);
}

void paintPicture(QPainter& painter, const QRectF& rect, const std::string& png) {
    constexpr int longestSide = 1'024;
    static thread_local QCache<std::size_t, QImage> decoded(200);
    const std::size_t key = std::hash<std::string>{}(png);
    if (!decoded.contains(key)) {
        QBuffer buffer;
        buffer.setData(png.data(), static_cast<int>(png.size()));
        QImageReader reader(&buffer, "png");
        decoded.insert(key, new QImage(std::max(reader.size().width(), reader.size().height()) <= longestSide
                                           ? reader.read()
                                           : QImage()));
    }
    const QImage& image = *decoded[key];
    QRectF target({}, image.size().toSizeF().scaled(rect.size(), Qt::KeepAspectRatio));
    target.moveCenter(rect.center());
    // Pixel art stays crisp when it is enlarged.
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          image.width() > target.width() * painter.deviceTransform().m11());
    painter.drawImage(target, image);
}

} // namespace undercroft
