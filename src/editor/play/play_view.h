// Shows a game, and takes the player's keys and clicks. It works on a snapshot, so it cannot change the
// level.
#pragma once

#include "editor/scene/canvas.h"
#include "play/expedition.h"

#include <QTimer>
#include <QVariantAnimation>

#include <deque>

namespace undercroft {

class PlayView : public Canvas {
    Q_OBJECT
public:
    explicit PlayView(QWidget* parent = nullptr);

    /// Any `actions` are then played out by themselves, until a key is pressed.
    void begin(Expedition expedition, const std::vector<Action>& actions = {});
    void end();
    /// Restarts, steps back or otherwise changes the game, and shows the result.
    void change(const std::function<void(Expedition&)>& edit);
    void setFog(bool fog);
    void say(const QString& message);

    /// Unset between games.
    const std::optional<Expedition>& expedition() const { return expedition_; }
    const Game& game() const { return expedition_->game(); }
    const QStringList& messages() const { return messages_; }

Q_SIGNALS:
    void stopRequested();
    void restartRequested();
    void descentRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void act(Action action);
    void actByItself();
    void follow();
    QPointF playerPlace() const;

    std::optional<Expedition> expedition_;
    Level shown_;
    QStringList messages_;
    bool fog_ = true;
    bool watching_ = false;
    std::deque<Action> queued_;
    QTimer pace_;
    CachedLayer* map_;
    QPointF strideFrom_;
    QVariantAnimation stride_;
};

} // namespace undercroft
