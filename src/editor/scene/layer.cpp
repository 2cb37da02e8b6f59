#include "editor/scene/layer.h"

#include "model/limits.h"
#include "render/theme.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace undercroft {

Layer::Layer(Paint paint) : paint_(std::move(paint)) {
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons(Qt::NoButton);
}

QRectF Layer::boundingRect() const {
    return toRect(limits::world().grown(limits::coordinate / 10));
}

void Layer::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/) {
    paintDirectly(*painter, option->exposedRect);
}

} // namespace undercroft
