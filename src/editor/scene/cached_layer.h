// A layer that keeps what it has painted, in tiles, so that a frame costs only what is new.
#pragma once

#include "editor/scene/layer.h"
#include "model/patch.h"

#include <QImage>

#include <map>

namespace undercroft {

/// After a zoom, the old tiles stand in, scaled, while a few new ones are painted each frame.
class CachedLayer : public Layer {
public:
    enum class Backing : std::uint8_t { Opaque, Clear };

    /// `paint` is called on several threads at once, while the UI thread waits.
    CachedLayer(Backing backing, Paint paint);

    void invalidate();
    void invalidate(const Box& cells);
    /// Wherever a picture of `level` differs for the patch that led to it.
    void invalidate(const Patch& patch, const Level& level);

    /// Whether the last frame was painted in full.
    bool isSharp() const { return standIn_.tiles.empty(); }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    struct Tile {
        QImage image; ///< Null where there is nothing to show.
        QRect dirty;
    };
    struct Sheet {
        double scale = 0; ///< Device pixels a cell.
        std::map<Cell, Tile> tiles;
    };

    Box tilesUnder(const QRectF& cells) const;
    void refresh(Cell place, Tile& tile, double pixelRatio) const;
    void paintStandIn(QPainter& painter, const QRegion& missing) const;

    Backing backing_;
    Sheet sheet_;
    Sheet standIn_;
};

} // namespace undercroft
