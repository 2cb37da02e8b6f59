// What is shown over a game: health, gold and keys, the messages, a minimap, a nearby monster and the
// summary.
#pragma once

#include "play/game.h"

#include <QCoreApplication>
#include <QPainter>

namespace undercroft {

class Hud {
    Q_DECLARE_TR_FUNCTIONS(Hud)
public:
    /// Paints in pixels. `ending` says what can be done once the game is over.
    static void paint(QPainter& painter, QSize size, const Game& game, const QStringList& messages,
                      const QString& ending, bool fog);

    /// The nearest one in sight, if it is close, with its attributes.
    static QString nearbyMonster(const Game& game);

private:
    static void paintBelongings(QPainter& painter, const Game& game);
    static void paintSummary(QPainter& painter, QSize size, const Game& game, const QString& ending);
};

} // namespace undercroft
