#include "editor/widgets/field_manners.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QKeyEvent>
#include <QSlider>

namespace undercroft {
namespace {

bool isTurnedByTheWheel(const QObject* object) {
    return qobject_cast<const QAbstractSpinBox*>(object) || qobject_cast<const QComboBox*>(object) ||
           qobject_cast<const QSlider*>(object);
}

/// On X11 a text field would take Ctrl+E for End.
bool isTheWindows(const QKeyEvent& key) {
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
           key.keyCombination() == (Qt::ControlModifier | Qt::Key_E);
}

} // namespace

FieldManners::FieldManners(QWidget& window) : QObject(&window) {
    QApplication::instance()->installEventFilter(this);
}

bool FieldManners::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    auto* widget = type == QEvent::Show || type == QEvent::Wheel || type == QEvent::ShortcutOverride
                       ? qobject_cast<QWidget*>(watched)
                       : nullptr;
    if (!widget || (widget->window() != parent() && !qobject_cast<QDockWidget*>(widget->window())))
        return false;
    if (type == QEvent::ShortcutOverride)
        return isTheWindows(dynamic_cast<QKeyEvent&>(*event));
    if (!isTurnedByTheWheel(widget))
        return false;
    if (type == QEvent::Show) {
        widget->setFocusPolicy(Qt::StrongFocus); // So that the wheel does not give it the focus.
        return false;
    }
    if (widget->hasFocus())
        return false;
    event->ignore(); // It goes on to the parent.
    return true;
}

} // namespace undercroft
