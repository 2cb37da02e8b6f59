#include "editor/play/hud.h"

#include "model/catalogue.h"
#include "render/symbols.h"
#include "text/messages.h"
#include "text/names.h"

namespace undercroft {
namespace {

constexpr int margin = 12;

void paintPlate(QPainter& painter, const QRectF& rect) {
    painter.setPen(QPen(Theme::nightTheme().hatching, 1));
    painter.setBrush(withAlpha(Theme::nightTheme().rock, 225));
    painter.drawRect(rect);
    painter.setPen(Theme::nightTheme().label);
}

void paintMinimap(QPainter& painter, QSize size, const Game& game, bool fog) {
    constexpr int scale = 2;
    const Theme& theme = Theme::nightTheme();
    const Box window =
        Box(game.walk().at).grown(std::min(45, size.width() / 14), std::min(32, size.height() / 14));
    QImage image(window.width(), window.height(), QImage::Format_RGB32);
    image.fill(theme.rock);
    window.forEachCell([&](Cell cell) {
        const Spot spot = game.board().spotAt(cell);
        if (game.board().has(spot, mark::floor) && (game.wasSeen(spot) || !fog) && !game.isHiddenDoor(spot))
            image.setPixel(cell.x - window.left(), cell.y - window.top(),
                           (game.isInSight(spot) ? theme.label : theme.floor).rgb());
    });
    const QRect rect(size.width() - margin - image.width() * scale, margin, image.width() * scale,
                     image.height() * scale);
    paintPlate(painter, rect.adjusted(-1, -1, 0, 0));
    painter.drawImage(rect, image);
    painter.fillRect(QRect(rect.center() - QPoint(2, 2), QSize(5, 5)), theme.highlight);
}

void paintMessages(QPainter& painter, QSize size, const QStringList& messages) {
    constexpr int mostShown = 5;
    int bottom = size.height() - margin;
    for (int age = 0; age < std::min<qsizetype>(mostShown, messages.size()); ++age) {
        const QString& text = messages[messages.size() - 1 - age];
        QRect rect = painter.boundingRect(QRect(margin, 0, std::min(620, size.width() - 2 * margin), 0),
                                          Qt::TextWordWrap, text);
        rect.moveBottom(bottom);
        painter.fillRect(rect.adjusted(-4, -1, 4, 1), withAlpha(Theme::nightTheme().rock, 190));
        painter.setPen(withAlpha(Theme::nightTheme().label, 255 - 38 * age));
        painter.drawText(rect, Qt::TextWordWrap, text);
        bottom = rect.top() - 3;
    }
}

} // namespace

QString Hud::nearbyMonster(const Game& game) {
    constexpr int near = 4;
    const Monster* nearest = nullptr;
    int least = near + 1;
    for (const Spot spot : game.inSightNow()) {
        if (const int steps = stepsBetween(game.board().cellOf(spot), game.walk().at);
            game.monsterAt(spot) && steps < least) {
            nearest = game.monsterAt(spot);
            least = steps;
        }
    }
    if (!nearest)
        return {};
    const Attributes& does = nearest->piece->attributes;
    QStringList lines{Names::of(game.stage().level(), nearest->piece->item->id),
                      tr("Health %1 of %2").arg(nearest->health).arg(does.health),
                      tr("Damage %1–%2").arg(does.damage.least).arg(does.damage.most),
                      tr("Sight %1").arg(does.sight)};
    if (does.poison > 0)
        lines << tr("Poisonous");
    return lines.join(u'\n');
}

void Hud::paintBelongings(QPainter& painter, const Game& game) {
    constexpr int icon = 26;
    const Theme& theme = Theme::nightTheme();
    const Level& level = game.stage().level();
    const QRectF bar(margin, margin, 170, icon - 4);
    painter.fillRect(QRectF(0, 0, bar.right() + 100 + 34.0 * static_cast<double>(game.walk().keys.size()),
                            bar.bottom() + painter.fontMetrics().lineSpacing() + 10),
                     withAlpha(theme.rock, 200));
    paintPlate(painter, bar);
    const int most = game.stage().player().health;
    painter.fillRect(bar.adjusted(2, 2, -1 - (bar.width() - 3) * (most - game.health()) / most, -1),
                     game.poison() > 0 ? QColor(0x4d8a24) : QColor(0xb3322a));
    painter.drawText(bar, Qt::AlignCenter, tr("%1 / %2").arg(game.health()).arg(most));

    double x = bar.right() + margin;
    const auto paintCount = [&](const Item& item, const QString& count) {
        painter.save();
        painter.translate(x, margin - 2);
        painter.scale(icon, icon);
        paintItem(painter, item, kindOf(level, item.kind), theme);
        painter.restore();
        painter.drawText(QRectF(x + icon + 2, margin, 100, bar.height()), Qt::AlignVCenter, count);
        x += icon + 8 + painter.fontMetrics().horizontalAdvance(count);
    };
    paintCount({.kind = Word("gold")}, QString::number(game.gold()));
    for (const auto& [key, count] : game.walk().keys)
        paintCount({.kind = Word(kinds::key), .key = key}, count > 1 ? QString::number(count) : QString());
    painter.drawText(QPointF(margin, bar.bottom() + painter.fontMetrics().lineSpacing() + 2),
                     tr("Depth %1, turn %2").arg(level.recipe().depth).arg(game.turns()));
}

void Hud::paintSummary(QPainter& painter, QSize size, const Game& game, const QString& ending) {
    QRectF plate(0, 0, std::min(440, size.width() - 2 * margin),
                 60 + 6 * painter.fontMetrics().lineSpacing());
    plate.moveCenter(QPointF(size.width() / 2.0, size.height() * 0.28));
    paintPlate(painter, plate);
    painter.drawText(plate.adjusted(margin, 52, -margin, -margin), Qt::AlignHCenter | Qt::TextWordWrap,
                     Messages::summaryOf(game) + QStringLiteral("\n\n") + ending);
    QFont heading = painter.font();
    heading.setPixelSize(22);
    heading.setBold(true);
    painter.setFont(heading);
    painter.setPen(game.walk().won ? QColor(0xf3c64b) : Theme::nightTheme().warning);
    painter.drawText(plate.adjusted(0, margin, 0, 0), Qt::AlignHCenter,
                     game.walk().won ? tr("You found the way down") : tr("You died"));
}

void Hud::paint(QPainter& painter, QSize size, const Game& game, const QStringList& messages,
                const QString& ending, bool fog) {
    paintBelongings(painter, game);
    paintMinimap(painter, size, game, fog);
    paintMessages(painter, size, messages);
    if (const QString card = nearbyMonster(game); !card.isEmpty()) {
        const QRect text = painter.boundingRect(QRect(margin + 8, 78, 0, 0), 0, card);
        paintPlate(painter, text.adjusted(-8, -6, 8, 6));
        painter.drawText(text, 0, card);
    }
    if (game.isOver())
        paintSummary(painter, size, game, ending);
}

} // namespace undercroft
