#include "render/glyphs.h"

#include "render/brushwork.h"
#include "text/names.h"

#include <QBuffer>
#include <QCache>
#include <QFile>
#include <QImageReader>
#include <QSvgRenderer>

#include <mutex>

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

/// Shared by every thread that paints.
template <class Key>
class ImageCache {
public:
    explicit ImageCache(qsizetype mostPixels) : images_(mostPixels) {}

    template <class Make>
    QImage obtain(const Key& key, Make make) {
        std::unique_lock lock(mutex_);
        if (const QImage* image = images_[key])
            return *image;
        lock.unlock();
        QImage image = make();
        lock.lock();
        images_.insert(key, new QImage(image), 1 + qsizetype{image.width()} * image.height());
        return image;
    }

private:
    std::mutex mutex_;
    QCache<Key, QImage> images_;
};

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
    static ImageCache<GlyphKey> cache(cachedPixels);
    const double scale = painter.deviceTransform().m11();
    const int pixels = std::max(1, qRound(rect.width() * scale));
    const GlyphKey key{
        std::string(name), {colours.ink.rgb(), colours.paper.rgb(), colours.own.rgb()}, pixels};
    const QImage image = cache.obtain(key, [&] {
        QImage fresh(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        fresh.fill(Qt::transparent);
        QPainter onImage(&fresh);
        renderGlyph(onImage, fresh.rect(), name, colours);
        onImage.end();
        return fresh;
    });
    const QTransform world = painter.worldTransform();
    const QPoint corner = usePixels(painter).map(rect.topLeft()).toPoint();
    painter.drawImage(corner, image);
    painter.setWorldTransform(world);
}

void paintPicture(QPainter& painter, const QRectF& rect, const std::string& png) {
    constexpr int longestSide = 1'024;
    static ImageCache<std::size_t> cache(qsizetype{64} * longestSide * longestSide);
    const QImage image = cache.obtain(std::hash<std::string>{}(png), [&] {
        QBuffer buffer;
        buffer.setData(png.data(), static_cast<int>(png.size()));
        QImageReader reader(&buffer, "png");
        return std::max(reader.size().width(), reader.size().height()) <= longestSide ? reader.read()
                                                                                      : QImage();
    });
    QRectF target({}, image.size().toSizeF().scaled(rect.size(), Qt::KeepAspectRatio));
    target.moveCenter(rect.center());
    // Pixel art stays crisp when it is enlarged.
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          image.width() > target.width() * painter.deviceTransform().m11());
    painter.drawImage(target, image);
}

} // namespace undercroft
