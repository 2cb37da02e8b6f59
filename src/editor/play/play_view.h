// Walks the level, on a snapshot of it, without leaving the editor.
#pragma once

#include "editor/scene/canvas.h"
#include "rules/walk.h"

#include <QVariantAnimation>

namespace undercroft {

class PlayView : public Canvas {
    Q_OBJECT
public:
    explicit PlayView(QWidget* parent);

    /// False if the level has no start.
    bool begin(const Level& level);
    const Walk& walk() const { return walk_; }

Q_SIGNALS:
    void stopRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void move(Direction direction);
    void reveal(const Box& window);

    Level level_;
    Level seen_; ///< The level as the player knows it: secrets walled up, keys gone, doors open.
    Walk walk_;
    QString message_;
    CachedLayer* map_;
    QVariantAnimation stride_;
};

} // namespace undercroft
