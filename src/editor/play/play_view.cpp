#include "editor/play/play_view.h"

#include "editor/play/hud.h"
#include "render/game_painter.h"
#include "render/level_painter.h"
#include "text/messages.h"
#include "text/names.h"

#include <QKeyEvent>

namespace undercroft {
namespace {

/// With the letters that a Russian layout has on the same keys.
bool isOneOf(int key, Qt::Key named, std::u16string_view letters) {
    return key == named || std::ranges::find(letters, key) != letters.end();
}

std::optional<Direction> directionOfKey(int key) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    constexpr std::array letters{u"WЦ", u"DВ", u"SЫ", u"AФ"};
    for (std::size_t i = 0; i < directions.size(); ++i)
        if (isOneOf(key, arrows[i], letters[i]))
            return directions[i];
    return std::nullopt;
}

} // namespace

PlayView::PlayView(QWidget* parent)
    : Canvas(parent),
      map_(addCachedLayer(CachedLayer::Backing::Opaque, [this](QPainter& painter, const QRectF& exposed) {
          paintLevel(painter, shown_, exposed,
                     {.theme = &Theme::nightTheme(), .numbers = false, .items = false});
      })) {
    constexpr int strideMilliseconds = 80;
    setObjectName("play");
    setAccessibleName(tr("Play view"));
    setRock(Theme::nightTheme().rock);
    zoomTo(40);
    addLayer([this](QPainter& painter, const QRectF& exposed) {
        if (expedition_)
            paintGame(painter, game(), exposed,
                      {fog_ && !watching_, playerPlace(), stride_.currentValue().toDouble()});
    });
    stride_.setStartValue(0.0);
    stride_.setEndValue(1.0);
    stride_.setDuration(strideMilliseconds);
    connect(&stride_, &QVariantAnimation::valueChanged, this, &PlayView::follow);
    pace_.setInterval(strideMilliseconds);
    connect(&pace_, &QTimer::timeout, this, &PlayView::actByItself);
}

void PlayView::begin(Expedition expedition, const std::vector<Action>& actions) {
    expedition_ = std::move(expedition);
    messages_.clear();
    change([](Expedition&) {});
    say(toQString(shown_.header().message));
    watching_ = !actions.empty();
    say(watching_ ? tr("Press a key to take over, or Esc to return.")
                  : tr("WASD, the arrows or a click to walk. Space waits. Esc returns to the editor."));
    queued_.assign(actions.begin(), actions.end());
    pace_.start();
}

void PlayView::end() {
    pace_.stop();
    stride_.stop();
    expedition_.reset();
    shown_ = {};
}

void PlayView::change(const std::function<void(Expedition&)>& edit) {
    queued_.clear();
    edit(*expedition_);
    shown_ = game().stage().level();
    showDoorsAsKnown(shown_, game(), limits::world());
    map_->invalidate();
    strideFrom_ = middleOf(game().walk().at);
    stride_.setCurrentTime(stride_.duration());
    follow();
}

void PlayView::setFog(bool fog) {
    fog_ = fog;
    scene()->update();
}

void PlayView::say(const QString& message) {
    constexpr int mostKept = 50;
    if (!message.isEmpty())
        messages_ = messages_.mid(messages_.size() >= mostKept ? 1 : 0) << message;
    scene()->update();
}

QPointF PlayView::playerPlace() const {
    return QLineF(strideFrom_, middleOf(game().walk().at)).pointAt(stride_.currentValue().toDouble());
}

void PlayView::follow() {
    if (expedition_)
        centerOn(playerPlace());
    scene()->update();
}

void PlayView::act(Action action) {
    strideFrom_ = playerPlace();
    for (const Event& event : expedition_->act(action))
        say(Messages::of(game().stage().level(), event));
    const Level before = shown_;
    showDoorsAsKnown(shown_, game(), Box(game().walk().at));
    map_->invalidate(Patch(before, shown_), shown_);
    stride_.stop();
    stride_.start();
    follow();
}

/// A walk that was begun with a click stops at the first sign of trouble.
void PlayView::actByItself() {
    if (queued_.empty()) {
        pace_.stop();
        return;
    }
    const Action action = queued_.front();
    const int damage = game().damageTaken();
    const bool hunted = game().isHunted();
    queued_.pop_front();
    act(action);
    if (!watching_ && (game().damageTaken() > damage || (game().isHunted() && !hunted)))
        queued_.clear();
}

bool PlayView::event(QEvent* event) {
    // Plain keys are the game's, whatever the editor has bound to them.
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (!key || key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ||
        (key->key() >= Qt::Key_F1 && key->key() <= Qt::Key_F12))
        return Canvas::event(event);
    event->accept();
    return true;
}

void PlayView::keyPressEvent(QKeyEvent* event) {
    if (!expedition_)
        return;
    queued_.clear();
    watching_ = false;
    const int key = event->key();
    if (const auto direction = directionOfKey(key))
        act(direction);
    else if (key == Qt::Key_Space || key == Qt::Key_Period)
        act({});
    else if (key == Qt::Key_Backspace)
        change([](Expedition& expedition) { expedition.stepBack(); });
    else if (isOneOf(key, Qt::Key_R, u"К"))
        Q_EMIT restartRequested();
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && game().walk().won)
        Q_EMIT descentRequested();
    else if (key == Qt::Key_Escape)
        Q_EMIT stopRequested();
}

void PlayView::mousePressEvent(QMouseEvent* event) {
    if (!expedition_ || event->button() != Qt::LeftButton)
        return;
    const Board& board = game().board();
    const Spot goal =
        board.spotAt({qFloor(toCells(event->position()).x()), qFloor(toCells(event->position()).y())});
    const auto mayStep = [&](Spot from, Spot to, Direction direction) {
        return (game().wasSeen(to) || !fog_) && !game().isHiddenDoor(to) &&
               !obstacleTo(board, game().walk(), from, direction) &&
               (to == goal || !board.has(to, mark::chest));
    };
    const Moves moves =
        PathFinder(board)
            .find(
                game().walk().spot, [&](Spot spot) { return spot == goal; }, mark::floor, mayStep)
            .value_or(Moves());
    watching_ = false;
    queued_.assign(moves.begin(), moves.end());
    pace_.start();
    actByItself();
}

void PlayView::wheelEvent(QWheelEvent* event) {
    constexpr double leastZoom = 12;
    Canvas::wheelEvent(event);
    if (zoom() < leastZoom)
        zoomTo(leastZoom);
    follow();
}

void PlayView::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    if (!expedition_)
        return;
    painter->setWorldTransform({});
    const QString ending = game().walk().won
                               ? tr("Enter goes down. R plays again. Esc returns to the editor.")
                               : tr("Backspace takes back a turn. R plays again. Esc returns to the editor.");
    Hud::paint(*painter, viewport()->size(), game(), messages_, ending, fog_ && !watching_);
}

} // namespace undercroft
