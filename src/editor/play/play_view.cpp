#include "editor/play/play_view.h"

#include "model/floor.h"
#include "render/brushwork.h"
#include "render/glyphs.h"
#include "render/level_painter.h"
#include "text/messages.h"

#include <QKeyEvent>

namespace undercroft {
namespace {

std::optional<Direction> directionOfKey(int key) {
    switch (key) {
    case Qt::Key_W:
    case Qt::Key_Up: return Direction::North;
    case Qt::Key_D:
    case Qt::Key_Right: return Direction::East;
    case Qt::Key_S:
    case Qt::Key_Down: return Direction::South;
    case Qt::Key_A:
    case Qt::Key_Left: return Direction::West;
    default: return std::nullopt;
    }
}

} // namespace

PlayView::PlayView(QWidget* parent)
    : Canvas(parent),
      map_(addCachedLayer(CachedLayer::Backing::Opaque, [this](QPainter& painter, const QRectF& exposed) {
          paintLevel(painter, seen_, exposed, {.theme = &Theme::nightTheme(), .numbers = false});
      })) {
    setObjectName("play");
    setAccessibleName(tr("Play view"));
    setBackgroundBrush(Theme::nightTheme().rock);
    addLayer([this](QPainter& painter, const QRectF& /*exposed*/) {
        const Theme& theme = Theme::nightTheme();
        const QPointF at = stride_.currentValue().toPointF();
        paintGlyph(painter, inflated({at, at}, 0.5), "player", {theme.ink, theme.paper, theme.highlight});
    });
    stride_.setDuration(80);
    connect(&stride_, &QVariantAnimation::valueChanged, this, [this](const QVariant& at) {
        centerOn(at.toPointF());
        scene()->update();
    });
}

bool PlayView::begin(const Level& level) {
    const std::optional<Walk> walk = beginWalk(level);
    if (!walk)
        return false;
    level_ = seen_ = level;
    walk_ = *walk;
    message_ = tr("Walk with WASD or the arrow keys. Esc returns to the editor.");
    reveal(limits::world());
    map_->invalidate();
    stride_.setKeyValues({{0, middleOf(walk_.at)}, {1, middleOf(walk_.at)}});
    stride_.start();
    centerOn(middleOf(walk_.at));
    return true;
}

void PlayView::reveal(const Box& window) {
    const Level before = seen_;
    for (const Item* item : level_.items().in(window)) {
        if (isShowing(level_, walk_, *item) == (seen_.items().find(item->id) != nullptr))
            continue;
        if (isShowing(level_, walk_, *item))
            seen_.put(*item);
        else
            seen_.erase(item->id);
    }
    for (const Door* door : standingDoors(level_, window)) {
        const bool open = walk_.openDoors.contains(door->id);
        if (door->kind == DoorKind::Secret) {
            seen_.change(door->hallway, [&](Hallway& way) {
                way.area = open ? way.area | Area(door->box) : way.area - Area(door->box);
            });
            seen_.erase(door->id);
        }
        if (open && door->kind != DoorKind::OneWay)
            seen_.put(
                Door{.id = door->id, .hallway = door->hallway, .box = door->box, .kind = DoorKind::Arch});
    }
    map_->invalidate(Patch(before, seen_), seen_);
}

void PlayView::move(Direction direction) {
    if (walk_.won)
        return;
    const StepResult result = step(level_, walk_, direction);
    message_ = walk_.won ? tr("You found the way down in %n move(s). Esc returns to the editor.", nullptr,
                              walk_.moves)
                         : Messages::of(result);
    reveal(Box(walk_.at).grown(1));
    const QVariant from = stride_.currentValue();
    stride_.stop();
    stride_.setKeyValues({{0, from}, {1, middleOf(walk_.at)}});
    stride_.start();
    scene()->update();
}

bool PlayView::event(QEvent* event) {
    // Plain keys are the game's, whatever the editor has bound to them.
    if (const auto* key = dynamic_cast<QKeyEvent*>(event); key && event->type() == QEvent::ShortcutOverride &&
                                                           directionOfKey(key->key()) &&
                                                           !key->modifiers().testFlag(Qt::ControlModifier)) {
        event->accept();
        return true;
    }
    return Canvas::event(event);
}

void PlayView::keyPressEvent(QKeyEvent* event) {
    if (const auto direction = directionOfKey(event->key()))
        move(*direction);
    else if (event->key() == Qt::Key_Escape)
        Q_EMIT stopRequested();
}

void PlayView::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    if (!message_.isEmpty())
        paintBadge(*painter, toCells(QPointF(width() / 2.0, height() - 30)), message_,
                   Theme::nightTheme().paper);
}

} // namespace undercroft
