// Draws a game in progress over the picture of its level: what is in sight, and the dark over the rest.
#pragma once

#include "play/game.h"
#include "render/theme.h"

#include <QPainter>

namespace undercroft {

/// The level as the player knows it, for paintLevel(): secret doors are wall until they are found, and doors
/// that have been opened stand open. Only the doors in the window are brought up to date.
void showDoorsAsKnown(Level& shown, const Game& game, const Box& window);

struct GameLook {
    bool fog = true;
    QPointF player;    ///< The middle of the player, who may be between two cells.
    double stride = 1; ///< How far through the last turn's moves everything is.
};

void paintGame(QPainter& painter, const Game& game, const QRectF& exposed, const GameLook& look);

} // namespace undercroft
