// Something that the editor draws over the level, and that is no part of it.
#pragma once

#include <QObject>
#include <QPainter>

namespace undercroft {

/// What an overlay paints is cached. It is painted again near whatever changes in the level, and all over on
/// changed().
class Overlay : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    /// It is called on several threads at once.
    virtual void paint(QPainter& painter, const QRectF& exposed) const = 0;

Q_SIGNALS:
    void changed();
};

} // namespace undercroft
