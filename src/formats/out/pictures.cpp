#include "formats/out/pictures.h"

#include "formats/out/cell_map.h"
#include "formats/out/exporters.h"
#include "formats/out/spoilers.h"
#include "generate/styles.h"
#include "model/floor.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace undercroft {
namespace {

void refuseAbove(int pixels, const Level& level) {
    if (pixels < 1)
        throw FileError(QCoreApplication::translate(
            "Export", "the level is too large for a picture at any scale. Export a smaller frame"));
    if (level.header().exporting.pixelsPerCell > pixels)
        throw FileError(
            QCoreApplication::translate(
                "Export", "at %1 pixels a cell the picture is too large for this format. At %2 it would fit")
                .arg(level.header().exporting.pixelsPerCell)
                .arg(pixels));
}

} // namespace

Look lookOf(const ExportSettings& settings) {
    if (settings.saveInk)
        return {.theme = &Theme::thriftyTheme()};
    return {.theme = settings.theme == ThemeName::Night ? &Theme::nightTheme() : &Theme::inkTheme()};
}

Portrait::Portrait(const Level& source, QStringList& notices)
    : level(source.header().exporting.audience == Audience::Players ? asPlayersKnowIt(source) : source),
      frame(exportFrame(level, 2, notices)),
      look(lookOf(source.header().exporting)) {}

void Portrait::paint(QPainter& painter, const Box& cells, const QRectF& target) const {
    painter.save();
    painter.translate(target.topLeft());
    painter.scale(target.width() / cells.width(), target.width() / cells.width());
    painter.translate(-cells.left(), -cells.top());
    painter.setClipRect(toRect(cells));
    paintLevel(painter, level, toRect(cells), look);
    painter.restore();
}

QImage boundedPicture(const Level& level, const Box& frame, const Look& look, int longestSide) {
    constexpr std::int64_t mostPixels = 160'000'000;
    refuseAbove(std::min(longestSide / std::max(frame.width(), frame.height()),
                         squareRoot(mostPixels / frame.cellCount())),
                level);
    return pictureOf(level, frame, level.header().exporting.pixelsPerCell, look);
}

std::string pngOf(const QImage& image) {
    constexpr int quickCompression = 75;
    QBuffer buffer;
    image.save(&buffer, "png", quickCompression);
    return buffer.data().toStdString();
}

Exported exportPng(const Level& level) {
    Exported exported;
    const Portrait portrait(level, exported.notices);
    exported.bytes = pngOf(boundedPicture(portrait.level, portrait.frame, portrait.look, 32'000));
    return exported;
}

Exported exportSvg(const Level& level) {
    // Below seven pixels a cell there is no hatching and there are no glyphs, which are most of the file.
    constexpr std::int64_t mostCellsInDetail = 60'000;
    constexpr int plainScale = 6;
    Exported exported;
    const Portrait portrait(level, exported.notices);
    if (Area(floorBoxes(portrait.level, portrait.frame)).cellCount() > mostCellsInDetail ||
        portrait.frame.cellCount() > 100 * mostCellsInDetail)
        refuseAbove(plainScale, level);
    const QSize size =
        QSize(portrait.frame.width(), portrait.frame.height()) * level.header().exporting.pixelsPerCell;
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setTitle({});
    generator.setDescription({});
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    QPainter painter(&generator);
    portrait.paint(painter, portrait.frame, QRect({}, size));
    painter.end();
    exported.bytes = buffer.data().toStdString();
    return exported;
}

} // namespace undercroft
