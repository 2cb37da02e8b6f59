// The whole level in small, with the part that is in view. Click or drag to go somewhere.
#pragma once

#include "editor/scene/canvas.h"
#include "editor/widgets/panel.h"

namespace undercroft {

class Minimap : public Panel {
    Q_OBJECT
public:
    Minimap(Workspace& workspace, Canvas& view);

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    struct Picture {
        QImage image;
        QRectF cells;
    };

    QTransform cellsToPixels() const;

    Canvas& view_;
    Picture picture_;
    LatestJob<Picture> job_;
};

} // namespace undercroft
