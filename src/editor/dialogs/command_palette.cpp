#include "editor/dialogs/command_palette.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace undercroft {

void CommandPalette::run(QWidget& window, const Actions& actions) {
    CommandPalette palette(window, actions);
    if (palette.exec() == Accepted && palette.list_->currentItem())
        palette.listed_.at(palette.list_->currentIndex().row())->trigger();
}

CommandPalette::CommandPalette(QWidget& window, const Actions& actions)
    : QDialog(&window), actions_(actions), search_(new QLineEdit), list_(new QTreeWidget) {
    setWindowTitle(tr("Find a Command"));
    resize(480, 360);
    search_->setAccessibleName(windowTitle());
    list_->setAccessibleName(tr("Commands"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search_);
    layout->addWidget(list_);
    connect(search_, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(search_, &QLineEdit::returnPressed, this, &QDialog::accept);
    connect(list_, &QTreeWidget::itemClicked, this, &QDialog::accept);
    filter();
}

void CommandPalette::filter() {
    const QStringList words = search_->text().split(u' ', Qt::SkipEmptyParts);
    listed_.clear();
    for (QAction* action : actions_.all())
        if (action->isEnabled() && action->isVisible() && !action->menu() &&
            std::ranges::all_of(words, [&](const QString& word) {
                return plainText(*action).contains(word, Qt::CaseInsensitive);
            }))
            listed_ << action;
    if (!words.isEmpty())
        std::ranges::stable_sort(listed_, {}, [](const QAction* action) { return action->text().size(); });
    list_->clear();
    for (const QAction* action : std::as_const(listed_))
        (new QTreeWidgetItem(list_,
                             {plainText(*action), action->shortcut().toString(QKeySequence::NativeText)}))
            ->setIcon(0, action->icon());
    list_->setCurrentItem(list_->topLevelItem(0));
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        QDialog::keyPressEvent(event);
    else if (QTreeWidgetItem* next =
                 list_->topLevelItem(list_->currentIndex().row() + (event->key() == Qt::Key_Up ? -1 : 1)))
        list_->setCurrentItem(next);
}

} // namespace undercroft
