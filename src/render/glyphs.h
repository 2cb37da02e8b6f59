// The vector pictures of items and tools, from resources/glyphs.
#pragma once

#include <QColor>
#include <QPainter>

#include <string_view>

namespace undercroft {

/// These stand in for #000, #fff and #f0f in the glyph's file.
struct GlyphColours {
    QColor ink;
    QColor paper;
    QColor own;
};

/// On pictures and windows the glyph comes from a cache, at the exact size; elsewhere it stays vectors.
void paintGlyph(QPainter& painter, const QRectF& rect, std::string_view name, const GlyphColours& colours);

/// Draws a PNG, centred and as large as fits.
void paintPicture(QPainter& painter, const QRectF& rect, const std::string& png);

} // namespace undercroft
