// Plays back how the generator jostled the rooms apart. It only shows what has already been decided.
#pragma once

#include "editor/scene/canvas.h"
#include "editor/workspace.h"
#include "generate/styles.h"

#include <QVariantAnimation>

namespace undercroft {

class JostleReplay : public QObject {
    Q_OBJECT
public:
    JostleReplay(Workspace& workspace, Canvas& canvas);
    ~JostleReplay() override { animation_.disconnect(); } // The scene has gone already.
    Q_DISABLE_COPY_MOVE(JostleReplay)

    void play(std::vector<Push> pushes);

protected:
    /// A click or a key ends it.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void paint(QPainter& painter, const QRectF& exposed) const;

    Workspace& workspace_;
    Layer* layer_;
    std::vector<Push> pushes_;
    QVariantAnimation animation_;
};

} // namespace undercroft
