#include "render/game_painter.h"

#include "geometry/grid.h"
#include "model/catalogue.h"
#include "model/floor.h"
#include "render/brushwork.h"
#include "render/glyphs.h"
#include "render/symbols.h"

namespace undercroft {
namespace {

constexpr int dark = 255;

/// Darkness on each floor cell, and -1 for rock.
Grid<int> darknessIn(const Game& game, const Box& window) {
    constexpr int remembered = 175;
    Grid<int> darkness(window, -1);
    const int sight = game.stage().player().sight;
    window.forEachCell([&](Cell cell) {
        const Spot spot = game.board().spotAt(cell);
        if (!game.board().has(spot, mark::floor) || game.isHiddenDoor(spot))
            return;
        const Offset away = cell - game.walk().at;
        const auto dimmed = static_cast<int>(
            std::min<std::int64_t>(135, 135 * dot(away, away) / (std::int64_t{sight} * sight)));
        if (game.isInSight(spot))
            darkness.fill(Box(cell), game.stage().isLit(spot) ? dimmed / 4 : dimmed);
        else
            darkness.fill(Box(cell), game.wasSeen(spot) ? remembered : dark);
    });
    return darkness;
}

/// In quarters of a cell, so that a wall shows only on the side that has been seen.
void paintFog(QPainter& painter, const Game& game, const Box& window) {
    const Grid<int> darkness = darknessIn(game, window.grown(1));
    const auto quarter = [&](int x, int y) {
        const Cell cell{x >> 1, y >> 1};
        if (darkness[cell] >= 0)
            return darkness[cell];
        int least = dark;
        const Offset out{(x & 1) * 2 - 1, (y & 1) * 2 - 1};
        for (const Offset near : {Offset{out.dx, 0}, Offset{0, out.dy}, out})
            if (darkness[cell + near] >= 0)
                least = std::min(least, darkness[cell + near]);
        return least;
    };
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int y = 2 * window.top(); y < 2 * window.bottom(); ++y) {
        for (int x = 2 * window.left(); x < 2 * window.right();) {
            const int first = x;
            const int alpha = quarter(x, y);
            for (++x; x < 2 * window.right() && quarter(x, y) == alpha;)
                ++x;
            painter.fillRect(QRectF(first / 2.0, y / 2.0, (x - first) / 2.0, 0.5),
                             withAlpha(Theme::nightTheme().rock, alpha));
        }
    }
}

std::string_view glyphOf(const Game& game, const Item& item, Spot spot) {
    const Kind& kind = kindOf(game.stage().level(), item.kind);
    const Piece* prop = game.stage().propAt(spot);
    if (kind.glyph == "chest" && game.walk().openChests.contains(item.id))
        return "chest-open";
    if (kind.glyph == "spikes" && prop && prop->item == &item && !game.isRaised(*prop))
        return "spikes-down";
    return {};
}

void paintProps(QPainter& painter, const Game& game, const Box& window, bool fog) {
    const Theme& theme = Theme::nightTheme();
    const Level& level = game.stage().level();
    for (const Item* item : inDrawingOrder(level, level.items().in(window))) {
        const Spot spot = game.board().spotAt(item->at);
        const bool landmark = item->kind == kinds::exit || game.board().has(spot, mark::solid);
        if ((fog && !(landmark ? game.wasSeen(spot) : game.isInSight(spot))) ||
            !isShowing(level, game.walk(), *item) || numberOf(level, *item, "health") > 0)
            continue;
        Item shown = *item;
        Kind kind = kindOf(level, item->kind);
        if (item->kind == kinds::exit && game.walk().keys.contains(item->key))
            shown.key = {};
        if (item->kind == kinds::exit && !shown.key.empty()) {
            kind.glyph = "exit-locked";
            kind.colour = colourOfKey(item->key).rgb() & RGB_MASK;
        }
        paintItem(painter, shown, kind, theme, glyphOf(game, *item, spot));
    }
}

void paintMonsters(QPainter& painter, const Game& game, const Box& window, const GameLook& look) {
    const Theme& theme = Theme::nightTheme();
    window.forEachCell([&](Cell cell) {
        const Spot spot = game.board().spotAt(cell);
        const Monster* monster = game.monsterAt(spot);
        if (!monster || (look.fog && !game.isInSight(spot)))
            return;
        Item shown = *monster->piece->item;
        shown.at = cell;
        const Offset back =
            game.board().cellOf(monster->movedOn == game.turns() ? monster->cameFrom : spot) - cell;
        painter.save();
        painter.translate(QPointF(back.dx, back.dy) * (1 - look.stride));
        paintItem(painter, shown, kindOf(game.stage().level(), shown.kind), theme);
        if (const double share = static_cast<double>(monster->health) / monster->piece->attributes.health;
            share < 1) {
            painter.fillRect(QRectF(cell.x + 0.1, cell.y + 0.9, 0.8, 0.1), theme.ink);
            painter.fillRect(QRectF(cell.x + 0.1, cell.y + 0.9, 0.8 * share, 0.1), theme.warning);
        }
        painter.restore();
    });
}

} // namespace

void showDoorsAsKnown(Level& shown, const Game& game, const Box& window) {
    for (const Door* door : standingDoors(game.stage().level(), window)) {
        const bool open = game.walk().openDoors.contains(door->id);
        if (door->kind == DoorKind::Secret) {
            const Area area = open ? shown[door->hallway].area | Area(door->box)
                                   : shown[door->hallway].area - Area(door->box);
            shown.change(door->hallway, [&](Hallway& hallway) { hallway.area = area; });
            shown.erase(door->id);
        }
        if (open && door->kind != DoorKind::OneWay)
            shown.put(
                Door{.id = door->id, .hallway = door->hallway, .box = door->box, .kind = DoorKind::Arch});
    }
}

void paintGame(QPainter& painter, const Game& game, const QRectF& exposed, const GameLook& look) {
    const Theme& theme = Theme::nightTheme();
    const Box window = cellsUnder(exposed);
    paintProps(painter, game, window, look.fog);
    if (look.fog)
        paintFog(painter, game, window);
    paintMonsters(painter, game, window, look);
    paintGlyph(painter, inflated({look.player, look.player}, 0.5), game.health() > 0 ? "player" : "skeleton",
               {theme.ink, theme.paper, game.poison() > 0 ? QColor(0x7fd13b) : theme.highlight});
}

} // namespace undercroft
