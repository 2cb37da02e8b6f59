// Every action of a window, registered once under a stable id. Menus and toolbars are lists of these ids.
#pragma once

#include <QAction>
#include <QWidget>

#include <functional>

namespace undercroft {

struct ActionSpec {
    const char* id;
    QString text;
    const char* shortcuts = ""; ///< In QKeySequence's portable form, parted by "; ".
    const char* glyph = nullptr;
};

class Actions {
public:
    explicit Actions(QWidget& window) : window_(window) {}

    QAction* add(const ActionSpec& spec, std::function<void()> run);
    QAction* addToggle(const ActionSpec& spec, bool checked, std::function<void(bool)> run);
    /// Registers an action that Qt made.
    QAction* adopt(const ActionSpec& spec, QAction* action);

    QAction* operator[](std::string_view id) const;
    const QList<QAction*>& all() const { return all_; }

    /// Adds the actions to a menu or toolbar. An empty id is a separator.
    void fill(QWidget& widget, std::initializer_list<std::string_view> ids) const;

private:
    QWidget& window_;
    QList<QAction*> all_;
};

/// An action's text without its mnemonic mark.
QString plainText(const QAction& action);

/// A user's text, so that a menu or a button shows its ampersands.
inline QString withoutMnemonic(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace undercroft
