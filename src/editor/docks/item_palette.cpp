#include "editor/docks/item_palette.h"

#include "editor/icons.h"
#include "model/catalogue.h"
#include "text/names.h"

#include <QMenu>
#include <QMessageBox>
#include <QToolButton>
#include <QVBoxLayout>

namespace undercroft {

ItemPalette::ItemPalette(Workspace& workspace)
    : Panel(workspace), search_(new QLineEdit), list_(new QListWidget) {
    search_->setObjectName("itemSearch");
    search_->setPlaceholderText(tr("Search items and stamps"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    list_->setObjectName("itemList");
    list_->setAccessibleName(tr("Items and stamps"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize({32, 32});
    list_->setWordWrap(true);
    list_->setDragEnabled(true);
    list_->setDragDropMode(QAbstractItemView::DragOnly);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* kinds = new QToolButton;
    kinds->setText(tr("Kinds…"));
    connect(kinds, &QToolButton::clicked, workspace.actions()["level.kinds"], &QAction::trigger);
    auto* top = new QHBoxLayout;
    top->addWidget(search_);
    top->addWidget(kinds);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(list_);

    connect(search_, &QLineEdit::textChanged, this, &ItemPalette::filter);
    connect(search_, &QLineEdit::returnPressed, this, [this] { take(list_->currentItem()); });
    connect(list_, &QListWidget::itemPressed, this, &ItemPalette::take);
    connect(list_, &QListWidget::itemActivated, this, &ItemPalette::take);
    connect(list_, &QWidget::customContextMenuRequested, this, &ItemPalette::offerToDelete);
    connect(&workspace, &Workspace::libraryChanged, this, [this] { shown_.reset(); });
    refreshOn(&workspace, &Workspace::libraryChanged);
    refreshOn(&workspace.document(), &Document::settledChanged);
}

void ItemPalette::refresh() {
    const Level& level = settled().level;
    if (const std::pair now(level.header().kinds, level.header().library); std::exchange(shown_, now) == now)
        return;
    list_->clear();
    entries_.clear();
    const int width = fontMetrics().averageCharWidth() * 13;
    int lines = 1;
    const auto add = [&](const QIcon& icon, const QString& name, std::variant<Item, Stamp> entry) {
        (new QListWidgetItem(icon, name, list_))->setToolTip(Qt::convertFromPlainText(name));
        entries_.push_back(std::move(entry));
        lines = fontMetrics().horizontalAdvance(name) > width - 8 ? 2 : lines;
    };
    for (const Kind* kind : catalogueOf(level)) {
        if (kind->id != kinds::key) {
            add(iconOf({.kind = kind->id}, *kind), Names::ofKind(level, kind->id), Item{.kind = kind->id});
            continue;
        }
        for (const std::string_view name : {keyColours[0], keyColours[1], keyColours[2], smallKey}) {
            const Item key{.kind = kind->id, .key = Word(name)};
            add(iconOf(key, *kind), capitalised(Names::ofKey(key.key)), key);
        }
    }
    for (const auto& [name, stamp] : workspace().library().stamps)
        add(QPixmap::fromImage(thumbnailOf(*stamp.level, list_->iconSize() * 3, {})), toQString(name), stamp);
    list_->setGridSize({width, 40 + lines * fontMetrics().lineSpacing()});
    filter();
}

void ItemPalette::filter() {
    list_->setCurrentItem(nullptr);
    for (int row = 0; row < list_->count(); ++row) {
        QListWidgetItem* entry = list_->item(row);
        entry->setHidden(!entry->text().contains(search_->text(), Qt::CaseInsensitive));
        if (!entry->isHidden() && !list_->currentItem() && !search_->text().isEmpty())
            list_->setCurrentItem(entry);
    }
}

void ItemPalette::take(const QListWidgetItem* entry) {
    if (!entry)
        return;
    const std::variant<Item, Stamp>& chosen = entries_.at(list_->row(entry));
    if (const auto* item = std::get_if<Item>(&chosen))
        Q_EMIT workspace().itemWanted(*item, false);
    else
        Q_EMIT workspace().stampWanted(std::get<Stamp>(chosen));
}

void ItemPalette::offerToDelete(QPoint position) {
    const QListWidgetItem* entry = list_->itemAt(position);
    const Stamp* stamp = entry ? std::get_if<Stamp>(&entries_.at(list_->row(entry))) : nullptr;
    QMenu menu;
    menu.addAction(tr("Delete Stamp…"));
    if (stamp && menu.exec(list_->viewport()->mapToGlobal(position)) &&
        QMessageBox::question(this, tr("Delete Stamp"),
                              tr("Delete this stamp from the library? That cannot be undone.")) ==
            QMessageBox::Yes)
        workspace().changeLibrary([name = stamp->name](Library& library) { library.stamps.erase(name); });
}

} // namespace undercroft
