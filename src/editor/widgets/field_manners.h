// Keeps fields from taking input that was meant for the window.
#pragma once

#include <QObject>

namespace undercroft {

/// The wheel scrolls a panel instead of changing the field that happens to be under the pointer, and undo,
/// redo and Export Again work wherever the focus is. It watches the widgets of its parent, which is a window.
class FieldManners : public QObject {
    Q_OBJECT
public:
    explicit FieldManners(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace undercroft
