// Colours each island, and draws the graph that makes it one.
#pragma once

#include "document/latest_job.h"
#include "editor/scene/overlay.h"
#include "editor/workspace.h"
#include "layout/islands.h"

namespace undercroft {

class IslandsOverlay : public Overlay {
    Q_OBJECT
public:
    IslandsOverlay(Workspace& workspace, QObject* parent);

    /// Nothing turns it off.
    void show(std::optional<IslandsBy> by);
    void paint(QPainter& painter, const QRectF& exposed) const override;

private:
    struct Survey {
        RoomList rooms;
        Islands islands;
    };

    void survey();
    QColor colourOf(const RoomId& room) const;

    Workspace& workspace_;
    std::optional<IslandsBy> by_;
    std::optional<Survey> survey_;
    LatestJob<Survey> job_;
};

} // namespace undercroft
