#include "editor/scene/jostle_replay.h"

#include "render/brushwork.h"

#include <QEvent>

namespace undercroft {

JostleReplay::JostleReplay(Workspace& workspace, Canvas& canvas)
    : QObject(&canvas),
      workspace_(workspace),
      layer_(canvas.addLayer([this](QPainter& painter, const QRectF& exposed) { paint(painter, exposed); })) {
    constexpr int milliseconds = 2'600;
    layer_->hide();
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setDuration(milliseconds);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this] { layer_->update(); });
    connect(&animation_, &QVariantAnimation::stateChanged, this, [this](QAbstractAnimation::State state) {
        layer_->setVisible(state == QAbstractAnimation::Running);
    });
    connect(&workspace.document(), &Document::changed, &animation_, &QVariantAnimation::stop);
    canvas.installEventFilter(this);
    canvas.viewport()->installEventFilter(this);
}

void JostleReplay::play(std::vector<Push> pushes) {
    pushes_ = std::move(pushes);
    animation_.stop();
    animation_.start();
}

bool JostleReplay::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::KeyPress)
        animation_.stop();
    return false;
}

void JostleReplay::paint(QPainter& painter, const QRectF& exposed) const {
    // The outer rooms leave first, each moving for a share of the time; then the finished level fades in.
    constexpr double firstLeaves = 0.1;
    constexpr double lastLeaves = 0.4;
    constexpr double moving = 0.4;
    constexpr double fadeFrom = 0.85;
    const Theme& theme = workspace_.theme();
    const double time = animation_.currentValue().toDouble();
    painter.setOpacity(std::min(1.0, (1 - time) / (1 - fadeFrom)));
    painter.fillRect(exposed, theme.rock);
    for (std::size_t i = 0; i < pushes_.size(); ++i) {
        const double leaves =
            std::lerp(lastLeaves, firstLeaves, static_cast<double>(i) / static_cast<double>(pushes_.size()));
        const double share =
            QEasingCurve(QEasingCurve::InOutCubic).valueForProgress((time - leaves) / moving);
        const QRectF rect =
            toRect(pushes_[i].from).translated(pushes_[i].by.dx * share, pushes_[i].by.dy * share);
        painter.fillRect(inflated(rect, crisp(painter, 0.15)), theme.wall);
        painter.fillRect(rect, theme.floor);
    }
}

} // namespace undercroft
