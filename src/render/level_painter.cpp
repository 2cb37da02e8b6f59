#include "render/level_painter.h"

#include "model/catalogue.h"
#include "model/contents.h"
#include "model/floor.h"
#include "render/brushwork.h"
#include "render/glyphs.h"
#include "render/hatching.h"
#include "render/symbols.h"
#include "text/names.h"

#include <QPainterPath>

#include <boost/unordered/unordered_flat_set.hpp>

namespace undercroft {
namespace {

/// The pixels a cell needs before each detail is drawn.
namespace shownFrom {
constexpr double rockFace = 2;
constexpr double things = 3;
constexpr double labels = 5;
constexpr double shadow = 7;
constexpr double grid = 7;
constexpr double hatching = 8;
constexpr double names = 12;
} // namespace shownFrom

class LevelPainter {
public:
    LevelPainter(QPainter& painter, const Level& level, const QRectF& exposed, const Look& look)
        : painter_(painter),
          level_(level),
          look_(look),
          theme_(*look.theme),
          scale_(pixelsPerCell(painter)),
          window_(cellsUnder(exposed)),
          near_(window_.grown(2 * paintReach + qCeil(1 / scale_))),
          mask_(scale_ >= shownFrom::shadow ? near_ : Box()) {}

    void paint() {
        level_.hallways().forEachIn(near_,
                                    [&](const Hallway& hallway) { addFloor(hallway.area, hallwayFloor_); });
        const Found<Room> rooms = level_.rooms().in(near_);
        for (const Room* room : rooms)
            addFloor(room->area, room->kind == RoomKind::Room ? roomFloor_ : hallwayFloor_);
        if (!roomFloor_.empty() || !hallwayFloor_.empty())
            paintFloorAndWalls();
        if (scale_ < shownFrom::things)
            return;
        if (look_.numbers && scale_ >= shownFrom::labels)
            for (const Room* room : rooms)
                paintLabel(*room);
        if (look_.doors)
            for (const Door* door : standingDoors(level_, window_.grown(1)))
                paintDoor(painter_, *door, passageOf(level_, *door), theme_);
        if (look_.items)
            paintItems();
        if (look_.pins && scale_ >= shownFrom::grid)
            paintPins(rooms);
    }

private:
    using Rects = std::vector<QRectF>;

    void addFloor(const Area& area, Rects& floor) {
        for (const Box& box : area.boxes()) {
            if (!box.intersects(near_))
                continue;
            floor.push_back(toRect(box & near_));
            if (scale_ >= shownFrom::shadow)
                mask_.fill(box, 1);
        }
    }

    void fillRound(double reach, const QColor& colour) {
        for (const Rects* floor : {&hallwayFloor_, &roomFloor_})
            fillRects(painter_, *floor, colour, reach);
    }

    /// The wall is what remains of a slightly larger floor, in ink, once the floor is painted over it.
    void paintFloorAndWalls() {
        if (scale_ >= shownFrom::rockFace)
            fillRound(0.62, scale_ < shownFrom::hatching ? mixed(theme_.rockFace, theme_.hatching, 0.12)
                                                         : theme_.rockFace);
        if (scale_ >= shownFrom::hatching && theme_.hatching != theme_.rock)
            paintHatching(painter_, mask_, window_, theme_);
        fillRound(crisp(painter_, 0.15), mixed(theme_.rock, theme_.wall, std::min(1.0, 0.45 + scale_ / 6)));
        paintFloor(hallwayFloor_, theme_.hallwayFloor);
        paintFloor(roomFloor_, theme_.floor);
        if (look_.terrain)
            level_.terrain().forEachIn(window_, [&](const Terrain& terrain) { paintTerrain(terrain); });
        if (scale_ >= shownFrom::shadow)
            for (const Direction side : directions)
                paintShadows(side);
    }

    /// Water has ripples. Any other terrain is a wash, in a colour that follows from its name.
    void paintTerrain(const Terrain& terrain) {
        const bool water = terrain.isWater();
        const QColor colour = water
                                  ? QColor(0x3f8fc4)
                                  : QColor::fromHsv(Random{terrain.details->name}.between(0, 359), 150, 190);
        const Area shown = terrain.area & Area(window_);
        fillArea(painter_, shown, withAlpha(colour, 85));
        if (!water || scale_ < shownFrom::names)
            return;
        painter_.setRenderHint(QPainter::Antialiasing);
        shown.forEachCell([&](Cell cell) {
            if ((cell.x + 2 * cell.y) % 3 != 0)
                return;
            QPainterPath ripple({0.2, 0.5});
            ripple.cubicTo({0.45, 0.25}, {0.55, 0.75}, {0.8, 0.5});
            painter_.strokePath(ripple.translated(cell.x, cell.y),
                                QPen(colour, 0.05, Qt::SolidLine, Qt::RoundCap));
        });
        painter_.setRenderHint(QPainter::Antialiasing, false);
    }

    void paintFloor(const Rects& floor, const QColor& colour) {
        fillRects(painter_, floor, colour,
                  isRaster(painter_) ? 0 : 0.02); // Vectors need overlap to show no seams.
        if (!look_.grid || scale_ < shownFrom::grid)
            return;
        const double line = crisp(painter_, 0.025);
        Rects lines;
        for (const QRectF& rect : floor) {
            for (int x = 0; x < rect.width(); ++x)
                lines.emplace_back(rect.left() + x, rect.top(), line, rect.height());
            for (int y = 0; y < rect.height(); ++y)
                lines.emplace_back(rect.left(), rect.top() + y, rect.width(), line);
        }
        fillRects(painter_, lines, theme_.grid);
    }

    /// Along each run of floor that has a wall on this side. The light comes from the north-west.
    void paintShadows(Direction side) {
        const Axis axis = axisOf(side);
        const Span along = window_.span(across(axis));
        const int coats = ascends(side) ? 1 : 3;
        Rects strips;
        for (int line = window_.span(axis).lo; line < window_.span(axis).hi; ++line) {
            const auto shaded = [&](int at) {
                const Cell cell = axis == Axis::X ? Cell{line, at} : Cell{at, line};
                return at < along.hi && mask_[cell] && !mask_[cell + side];
            };
            for (int end = along.lo; end < along.hi; ++end) {
                const int begin = end;
                while (shaded(end))
                    ++end;
                for (int coat = 1; coat <= coats && end > begin; ++coat) {
                    const double depth = crisp(painter_, 0.1 * coat);
                    const double edge = ascends(side) ? line + 1 - depth : line;
                    strips.push_back(axis == Axis::X ? QRectF(edge, begin, depth, end - begin)
                                                     : QRectF(begin, edge, end - begin, depth));
                }
            }
        }
        fillRects(painter_, strips, theme_.shadow);
    }

    /// As near the middle of the room as the items let it be.
    QRectF placeFor(QSizeF size, const Box& core) const {
        constexpr int reach = 3;
        QRectF middle({}, size);
        middle.moveCenter(toRect(core).center());
        const Found<Item> items =
            look_.items ? level_.items().in(cellsUnder(inflated(middle, reach))) : Found<Item>();
        std::pair best(std::numeric_limits<double>::max(), middle);
        Box(Cell{}).grown(items.empty() ? 0 : 2 * reach).forEachCell([&](Cell halves) {
            const QRectF place = middle.translated(halves.x / 2.0, halves.y / 2.0);
            double cost = 0.012 * std::abs(halves.x) + 0.01 * std::abs(halves.y);
            for (const Item* item : items) {
                const QRectF covered = place & toRect(item->bounds());
                cost += covered.width() * covered.height();
            }
            if (cost < best.first && inflated(toRect(core), 0.01).contains(place))
                best = {cost, place};
        });
        return best.second;
    }

    /// By a count of letters, so that it breaks in the same places at every scale. The last line takes the
    /// rest.
    static QStringList wrapped(const QString& text, double letters, double mostLines) {
        QStringList lines;
        for (const QString& word : text.simplified().split(u' ')) {
            const auto count = static_cast<double>(lines.size());
            if (lines.empty() || (static_cast<double>(lines.back().size() + 1 + word.size()) > letters &&
                                  count + 1 <= std::min(mostLines, 3.0)))
                lines << word;
            else
                lines.back() += u' ' + word;
        }
        return lines;
    }

    void paintLabel(const Room& room) {
        constexpr double letterWidth = 0.33;
        constexpr double lineHeight = 0.6;
        const bool named = !room.details->name.empty() && scale_ >= shownFrom::names;
        if ((!room.number && !named) || !room.bounds().grown(1).intersects(window_))
            return;
        const Box core = room.area.core();
        const QString number = room.number ? QString::number(*room.number) : QString();
        const double height =
            std::min(scale_ < shownFrom::names ? 1.4 : 1.0, std::min(core.width(), core.height()) * 0.55);
        const QStringList lines = named ? wrapped(toQString(room.details->name), core.width() / letterWidth,
                                                  (core.height() - (room.number ? height : 0)) / lineHeight)
                                        : QStringList();
        double letters = 0.65 * height * static_cast<double>(number.size());
        for (const QString& line : lines)
            letters = std::max(letters, letterWidth * static_cast<double>(line.size()));
        const double nameHeight = lineHeight * static_cast<double>(lines.size());
        QRectF rect = placeFor(
            {std::min<double>(core.width(), letters), (room.number ? height : 0) + nameHeight}, core);
        const double spare = std::min(rect.left() - core.left(), core.right() - rect.right());
        rect.adjust(-spare, 0, spare, 0);
        QFont font(QStringLiteral("serif"));
        font.setStyleHint(QFont::Serif);
        font.setItalic(true);
        for (int i = 0; i < lines.size(); ++i)
            paintText(painter_,
                      {rect.left(), rect.bottom() - nameHeight + i * lineHeight, rect.width(), lineHeight},
                      lines[i], font, 0.55, theme_.label);
        font.setItalic(false);
        font.setBold(true);
        if (room.number) {
            const double fitting = std::min(height, 1.6 * rect.width() / static_cast<double>(number.size()));
            paintText(painter_, {rect.topLeft(), QSizeF(rect.width(), height)}, number, font, fitting * 0.9,
                      theme_.label);
        }
    }

    void paintItems() {
        const QTransform whole = painter_.worldTransform();
        boost::unordered_flat_set<Cell> taken;
        for (const Item* item : inDrawingOrder(level_, level_.items().in(window_))) {
            const bool onTop = !taken.insert(item->at).second;
            if (onTop) // What a chest holds is small, so that the chest still shows.
                painter_.setWorldTransform(QTransform::fromTranslate(item->at.x + 0.38, item->at.y)
                                               .scale(0.62, 0.62)
                                               .translate(-item->at.x, -item->at.y),
                                           true);
            paintItem(painter_, *item, kindOf(level_, item->kind), theme_);
            if (onTop)
                painter_.setWorldTransform(whole);
        }
    }

    void paintPins(const Found<Room>& rooms) {
        const auto pinAt = [&](QPointF point) {
            paintGlyph(painter_, inflated({point, point}, 0.36), "pin",
                       {theme_.ink, theme_.paper, theme_.paper});
        };
        for (const Room* room : rooms)
            if (room->pinned && room->kind == RoomKind::Room)
                pinAt(toRect(room->area.boxes().front()).topRight());
        for (const Hallway* hallway : level_.hallways().in(near_))
            if (hallway->pinned && scale_ >= 2 * shownFrom::grid)
                pinAt(toRect(Box(hallway->area.centre())).topRight());
    }

    QPainter& painter_;
    const Level& level_;
    const Look& look_;
    const Theme& theme_;
    double scale_;
    Box window_;
    Box near_;
    Grid<char> mask_; ///< Where there is floor, if any detail needs to know.
    Rects hallwayFloor_;
    Rects roomFloor_;
};

} // namespace

void paintLevel(QPainter& painter, const Level& level, const QRectF& exposed, const Look& look) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(exposed, look.theme->rock);
    LevelPainter(painter, level, exposed, look).paint();
    painter.restore();
}

QImage pictureOf(const Level& level, const Box& frame, double scale, const Look& look) {
    QImage image(qCeil(frame.width() * scale), qCeil(frame.height() * scale), QImage::Format_RGB32);
    image.fill(look.theme->rock);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-frame.left(), -frame.top());
    paintLevel(painter, level, toRect(frame), look);
    return image;
}

Box thumbnailFrame(const Level& level) {
    const bool hasFloor = !level.rooms().empty();
    return (hasFloor ? floorBounds(level) : boundsOf(level, everythingIn(level))).grown(hasFloor ? 2 : 1);
}

QImage thumbnailOf(const Level& level, QSize size, const Look& look) {
    const Box frame = thumbnailFrame(level);
    return pictureOf(level, frame,
                     std::min(static_cast<double>(size.width()) / frame.width(),
                              static_cast<double>(size.height()) / frame.height()),
                     look);
}

} // namespace undercroft
