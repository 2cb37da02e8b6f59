#include "editor/scene/cached_layer.h"

#include "base/parallel.h"
#include "render/brushwork.h"
#include "render/level_painter.h"

#include <QDeadlineTimer>
#include <QGraphicsScene>
#include <QPainter>
#include <QStyleOptionGraphicsItem>
#include <QTimer>
#include <QtConcurrentMap>

namespace undercroft {
namespace {

constexpr int tileSize = 256;

QRect pixelsOf(Cell tile) {
    return {tile.x * tileSize, tile.y * tileSize, tileSize, tileSize};
}

QRectF scaled(const QRectF& rect, double by) {
    return {rect.topLeft() * by, rect.size() * by};
}

/// The cells whose picture depends on a thing, give or take `paintReach`.
template <class Thing>
Area paintedFor(const Thing& thing, const Level& /*level*/) {
    return Area(thing.bounds());
}

Area paintedFor(const Hallway& hallway, const Level& /*level*/) {
    return hallway.area;
}

/// A room's label steps aside for its items.
Area paintedFor(const Item& item, const Level& level) {
    const Room* room = level.rooms().at(item.bounds().origin());
    return Area(room ? room->bounds() : item.bounds());
}

/// Painting is a third quicker in Qt's own pool: on any other thread, Qt shares out each long stroke or fill.
void onAllCores(std::vector<Cell>& places, const std::function<void(Cell)>& work) {
#ifdef __SANITIZE_THREAD__ // It cannot see that pool's locks.
    parallelFor(static_cast<int>(places.size()), 0, [&](int i) { work(places[i]); });
#else
    QtConcurrent::blockingMap(places, work);
#endif
}

bool isClear(const QImage& image) {
    const std::span bytes(image.constBits(), static_cast<std::size_t>(image.sizeInBytes()));
    return bytes.front() == 0 && std::ranges::equal(bytes.first(bytes.size() - 1), bytes.subspan(1));
}

} // namespace

CachedLayer::CachedLayer(Backing backing, Paint paint) : Layer(std::move(paint)), backing_(backing) {
    QThreadPool::globalInstance()->setExpiryTimeout(-1); // A new thread would have to load the fonts again.
}

void CachedLayer::invalidate() {
    for (auto& [place, tile] : sheet_.tiles)
        tile.dirty = pixelsOf({});
    standIn_ = {};
    update();
}

void CachedLayer::invalidate(const Box& cells) {
    constexpr int outlinePixels = 6;
    if (cells.empty())
        return;
    const QRect pixels = scaled(toRect(cells.grown(paintReach)), sheet_.scale)
                             .toAlignedRect()
                             .marginsAdded(QMargins() + outlinePixels);
    for (auto& [place, tile] : sheet_.tiles)
        if (const QRect whole = pixelsOf(place); whole.intersects(pixels))
            tile.dirty |= (pixels & whole).translated(-whole.topLeft());
    standIn_ = {};
    update();
}

void CachedLayer::invalidate(const Patch& patch, const Level& level) {
    constexpr std::size_t mostWorthFinding = 500;
    forEachThingType([&]<class Thing> {
        if (patch.changes<Thing>().size() > mostWorthFinding) {
            invalidate();
            return;
        }
        for (const Change<Thing>& change : patch.changes<Thing>()) {
            for (const Thing* thing : {change.before.get(), change.after.get()})
                if (thing)
                    for (const Area area = paintedFor(*thing, level); const Box& box : area.boxes())
                        invalidate(box);
        }
    });
}

Box CachedLayer::tilesUnder(const QRectF& cells) const {
    const QRect tiles = scaled(cells, sheet_.scale / tileSize).toAlignedRect();
    return {tiles.x(), tiles.y(), tiles.width(), tiles.height()};
}

void CachedLayer::refresh(Cell place, Tile& tile, double pixelRatio) const {
    if (tile.image.isNull())
        tile = {
            QImage(tileSize, tileSize,
                   backing_ == Backing::Opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied),
            pixelsOf({})};
    tile.image.setDevicePixelRatio(pixelRatio);
    QPainter painter(&tile.image);
    painter.scale(1 / pixelRatio, 1 / pixelRatio);
    painter.setClipRect(tile.dirty);
    if (backing_ == Backing::Clear) {
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(tile.dirty, Qt::transparent);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    }
    const QPoint corner = pixelsOf(place).topLeft();
    painter.translate(-corner);
    painter.scale(sheet_.scale, sheet_.scale);
    paintDirectly(painter,
                  scaled(tile.dirty.translated(corner).marginsAdded(QMargins() + 1), 1 / sheet_.scale));
    painter.end();
    tile.image.setDevicePixelRatio(1);
    tile.dirty = {};
    if (backing_ == Backing::Clear && isClear(tile.image))
        tile.image = {};
}

void CachedLayer::paintStandIn(QPainter& painter, const QRegion& missing) const {
    painter.setClipRegion(missing, Qt::IntersectClip);
    for (const auto& [place, tile] : standIn_.tiles)
        if (const QRectF target = scaled(pixelsOf(place), sheet_.scale / standIn_.scale);
            tile.dirty.isEmpty() && missing.intersects(target.toAlignedRect()))
            painter.drawImage(target, tile.image);
}

void CachedLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/) {
    using namespace std::chrono_literals;
    const QTransform device = painter->deviceTransform();
    const double pixelRatio = device.m11() / painter->worldTransform().m11();
    if (device.m11() != sheet_.scale) {
        if (standIn_.tiles.empty())
            standIn_ = std::move(sheet_);
        sheet_ = {device.m11(), {}};
    }
    const QTransform toPixels = usePixels(*painter);
    painter->translate(std::round(toPixels.dx()), std::round(toPixels.dy()));

    const Box exposed = tilesUnder(option->exposedRect);
    std::vector<Cell> stale;
    exposed.forEachCell([&](Cell place) {
        if (!sheet_.tiles.try_emplace(place, Tile{.dirty = pixelsOf({})}).first->second.dirty.isEmpty())
            stale.push_back(place);
    });
    const QDeadlineTimer budget = standIn_.tiles.empty() ? QDeadlineTimer(QDeadlineTimer::Forever)
                                                         : QDeadlineTimer(4ms, Qt::PreciseTimer);
    onAllCores(stale, [&](Cell place) {
        if (!budget.hasExpired() || place == stale.front())
            refresh(place, sheet_.tiles.at(place), pixelRatio);
    });

    QRegion missing;
    exposed.forEachCell([&](Cell place) {
        if (const Tile& tile = sheet_.tiles.at(place); !tile.dirty.isEmpty())
            missing += pixelsOf(place);
        else
            painter->drawImage(pixelsOf(place).topLeft(), tile.image);
    });
    if (missing.isEmpty()) {
        standIn_ = {};
    } else {
        paintStandIn(*painter, missing);
        QTimer::singleShot(0, scene(), [this] { update(); });
    }
    std::erase_if(sheet_.tiles,
                  [near = exposed.grown(1)](const auto& entry) { return !near.contains(entry.first); });
}

} // namespace undercroft
