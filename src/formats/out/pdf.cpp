// The map on one page, a numbered key, and if it is asked for the map again over many pages at one inch a
// cell.
#include "formats/out/exporters.h"
#include "formats/out/pictures.h"
#include "formats/out/room_key.h"
#include "model/floor.h"
#include "text/names.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPdfWriter>

namespace undercroft {
namespace {

constexpr int dotsPerInch = 300;

class PdfPages {
    Q_DECLARE_TR_FUNCTIONS(PdfPages)
public:
    PdfPages(const Portrait& portrait, QIODevice& device)
        : portrait_(portrait),
          level_(portrait.level),
          settings_(level_.header().exporting),
          writer_(&device) {
        constexpr std::array sizes{QPageSize::A4, QPageSize::A3, QPageSize::Letter};
        const bool wide = !settings_.tiled && portrait.frame.width() > portrait.frame.height();
        writer_.setResolution(dotsPerInch);
        writer_.setTitle(toQString(level_.header().details.name));
        writer_.setCreator(QStringLiteral("Undercroft"));
        writer_.setPageLayout({QPageSize(sizes.at(static_cast<int>(settings_.paper))),
                               wide ? QPageLayout::Landscape : QPageLayout::Portrait,
                               QMarginsF() + (settings_.tiled ? 0.25 : 0.5), QPageLayout::Inch});
    }

    void write() {
        const std::set<std::pair<int, int>> pages =
            settings_.tiled ? tilesWithFloor() : std::set<std::pair<int, int>>();
        painter_.begin(&writer_);
        const QRectF space = page().adjusted(0, level_.header().details.name.empty() ? 0 : dotsPerInch * 0.45,
                                             0, -dotsPerInch * 0.25);
        QRectF target({}, toRect(portrait_.frame).size().scaled(space.size(), Qt::KeepAspectRatio));
        target.moveCenter(space.center());
        portrait_.paint(painter_, portrait_.frame, target);
        outlineTiles(pages, target);
        caption(toQString(level_.header().details.name), 20, Qt::AlignHCenter | Qt::AlignTop);
        caption(tr("One square is %1 feet.").arg(settings_.feetPerCell), 8, Qt::AlignRight | Qt::AlignBottom);
        if (settings_.audience == Audience::GameMaster)
            writeKey();
        writeTiles(pages);
    }

private:
    QRectF page() const {
        return {0, 0, static_cast<double>(writer_.width()), static_cast<double>(writer_.height())};
    }

    void caption(const QString& text, int points, Qt::Alignment alignment) {
        painter_.setFont(QFont(QStringLiteral("serif"), points));
        while (points > 6 && painter_.fontMetrics().horizontalAdvance(text) > writer_.width())
            painter_.setFont(QFont(QStringLiteral("serif"), --points));
        painter_.setPen(Qt::black);
        painter_.drawText(page(), static_cast<int>(alignment) | Qt::TextSingleLine, text);
    }

    /// Pages that would have no floor on them are left out.
    std::set<std::pair<int, int>> tilesWithFloor() const {
        constexpr std::size_t mostPages = 1'000;
        const Box& frame = portrait_.frame;
        const Box sheet = firstSheet();
        std::set<std::pair<int, int>> pages;
        for (const Box& box : floorBoxes(level_, frame)) {
            const Box in = (box & frame) + (Cell{} - frame.origin());
            for (int row = in.top() / sheet.height();
                 row <= (in.bottom() - 1) / sheet.height() && pages.size() <= mostPages; ++row)
                for (int column = in.left() / sheet.width();
                     column <= (in.right() - 1) / sheet.width() && pages.size() <= mostPages; ++column)
                    pages.emplace(row, column);
        }
        if (pages.size() > mostPages)
            throw FileError(tr("at one inch a cell it would take more than %1 pages. Export a smaller frame, "
                               "or fit it on one page")
                                .arg(mostPages));
        return pages;
    }

    Box firstSheet() const {
        return {portrait_.frame.left(), portrait_.frame.top(), writer_.width() / dotsPerInch,
                (writer_.height() - dotsPerInch / 8) / dotsPerInch};
    }

    /// Shows on the overview how the pages go together.
    void outlineTiles(const std::set<std::pair<int, int>>& pages, const QRectF& overview) {
        const QSizeF size = toRect(firstSheet()).size() * overview.width() / portrait_.frame.width();
        painter_.setFont(QFont(QStringLiteral("serif"), 7));
        painter_.setPen(QPen(Qt::darkGray, 2, Qt::DashLine));
        for (const auto& [row, column] : pages) {
            const QRectF tile(overview.topLeft() + QPointF(column * size.width(), row * size.height()), size);
            painter_.drawRect(tile & overview);
            painter_.drawText(tile.adjusted(12, 8, 0, 0), tr("%1, %2").arg(row + 1).arg(column + 1));
        }
    }

    void writeTiles(const std::set<std::pair<int, int>>& pages) {
        const Box sheet = firstSheet();
        for (const auto& [row, column] : pages) {
            writer_.newPage();
            portrait_.paint(painter_, sheet + Offset{column * sheet.width(), row * sheet.height()},
                            QRectF(0, 0, sheet.width() * dotsPerInch, sheet.height() * dotsPerInch));
            caption(tr("Row %1, column %2").arg(row + 1).arg(column + 1), 7, Qt::AlignLeft | Qt::AlignBottom);
        }
    }

    void writeKey() {
        QTextDocument key;
        key.documentLayout()->setPaintDevice(&writer_);
        key.setDefaultFont(QFont(QStringLiteral("serif"), 10));
        const QSizeF column(page().width() / 2 - dotsPerInch * 0.15, page().height());
        key.setPageSize(column);
        writeRoomKey(key, level_, portrait_.frame);
        for (int part = 0; !key.isEmpty() && part < key.pageCount(); ++part) {
            if (part % 2 == 0)
                writer_.newPage();
            painter_.save();
            painter_.translate(part % 2 * (page().width() - column.width()), -part * column.height());
            QAbstractTextDocumentLayout::PaintContext context;
            context.clip = QRectF(QPointF(0, part * column.height()), column);
            context.palette.setColor(QPalette::Text, Qt::black);
            painter_.setClipRect(context.clip);
            key.documentLayout()->draw(&painter_, context);
            painter_.restore();
        }
    }

    const Portrait& portrait_;
    const Level& level_;
    const ExportSettings& settings_;
    QPdfWriter writer_;
    QPainter painter_;
};

} // namespace

Exported exportPdf(const Level& level) {
    Exported exported;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    PdfPages(Portrait(level, exported.notices), buffer).write();
    exported.bytes = buffer.data().toStdString();
    return exported;
}

} // namespace undercroft
