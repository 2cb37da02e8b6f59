#include "editor/actions.h"

#include "editor/icons.h"
#include "text/names.h"

namespace undercroft {

QAction* Actions::add(const ActionSpec& spec, std::function<void()> run) {
    QAction* action = adopt(spec, new QAction(&window_));
    QObject::connect(action, &QAction::triggered, &window_, std::move(run));
    return action;
}

QAction* Actions::addToggle(const ActionSpec& spec, bool checked, std::function<void(bool)> run) {
    QAction* action = adopt(spec, new QAction(&window_));
    action->setCheckable(true);
    action->setChecked(checked);
    QObject::connect(action, &QAction::toggled, &window_, std::move(run));
    return action;
}

QAction* Actions::adopt(const ActionSpec& spec, QAction* action) {
    action->setObjectName(toQString(spec.id));
    if (!spec.text.isEmpty())
        action->setText(spec.text);
    if (*spec.shortcuts != '\0') {
        action->setShortcuts(QKeySequence::listFromString(toQString(spec.shortcuts)));
        action->setToolTip(QStringLiteral("%1 (%2)").arg(
            plainText(*action), action->shortcut().toString(QKeySequence::NativeText)));
    }
    if (spec.glyph)
        action->setIcon(glyphIcon(spec.glyph));
    window_.addAction(action);
    all_ << action;
    return action;
}

QAction* Actions::operator[](std::string_view id) const {
    const auto found = std::ranges::find(all_, toQString(id), &QAction::objectName);
    if (found == all_.end())
        throw std::out_of_range(std::string(id));
    return *found;
}

void Actions::fill(QWidget& widget, std::initializer_list<std::string_view> ids) const {
    for (const std::string_view id : ids) {
        QAction* action = id.empty() ? new QAction(&widget) : (*this)[id];
        action->setSeparator(id.empty());
        widget.addAction(action);
    }
}

QString plainText(const QAction& action) {
    return action.text().remove(u'&');
}

} // namespace undercroft
