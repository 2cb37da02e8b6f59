#include "editor/widgets/property_table.h"

#include "editor/icons.h"
#include "editor/questions.h"
#include "text/names.h"

#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

#include <cmath>

namespace undercroft {
namespace {

QString textOf(const Property& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return QString::number(*whole);
    if (const auto* real = std::get_if<double>(&value))
        return QString::number(*real, 'g', QLocale::FloatingPointShortest);
    if (const auto* foreign = std::get_if<Foreign>(&value))
        return toQString(foreign->json);
    const auto* text = std::get_if<std::string>(&value);
    return text ? toQString(*text) : QString();
}

/// The item's text or tick as the same type as `like`, if it is one.
std::optional<Property> valueOf(const QTreeWidgetItem& item, const Property& like) {
    bool valid = true;
    Property value = item.text(1).toStdString();
    if (std::holds_alternative<bool>(like)) {
        value = item.checkState(1) == Qt::Checked;
    } else if (std::holds_alternative<std::int64_t>(like)) {
        value = std::int64_t{item.text(1).toLongLong(&valid)};
    } else if (std::holds_alternative<double>(like)) {
        value = item.text(1).replace(u',', u'.').toDouble(&valid);
        valid = valid && std::isfinite(std::get<double>(value));
    }
    return valid ? std::optional(value) : std::nullopt;
}

} // namespace

void assign(Properties& properties, const std::string& name, const std::optional<Property>& value) {
    if (value)
        properties[name] = *value;
    else
        properties.erase(name);
}

PropertyTable::PropertyTable(QWidget* parent) : QWidget(parent), tree_(new QTreeWidget) {
    tree_->setObjectName("properties");
    tree_->setAccessibleName(tr("Properties"));
    tree_->setColumnCount(2);
    tree_->setHeaderHidden(true);
    tree_->setRootIsDecorated(false);
    tree_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    tree_->header()->setSectionResizeMode(QHeaderView::Stretch);
    tree_->setMinimumHeight(fontMetrics().lineSpacing() * 4);
    tree_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    const auto edit = [this](QTreeWidgetItem* item) { tree_->editItem(item, 1); };
    connect(tree_, &QTreeWidget::itemClicked, this, edit);
    connect(tree_, &QTreeWidget::itemActivated, this, edit);
    connect(tree_, &QTreeWidget::itemChanged, this, &PropertyTable::takeEdit);

    const auto button = [](const char* name, const QString& text) {
        auto* made = new QToolButton;
        made->setObjectName(QByteArray(name) + "Property");
        made->setIcon(glyphIcon(name));
        made->setText(text);
        made->setToolTip(text);
        made->setAutoRaise(true);
        return made;
    };
    QToolButton* add = button("add", tr("Add a property"));
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    add->menu()->addAction(tr("Text…"), this, [this] { addProperty(std::string()); });
    add->menu()->addAction(tr("Whole Number…"), this, [this] { addProperty(std::int64_t{0}); });
    add->menu()->addAction(tr("Decimal Number…"), this, [this] { addProperty(0.0); });
    add->menu()->addAction(tr("Yes or No…"), this, [this] { addProperty(false); });
    QToolButton* remove = button("remove", tr("Remove the property"));
    connect(remove, &QToolButton::clicked, this, [this] {
        if (tree_->currentItem())
            Q_EMIT edited(tree_->currentItem()->text(0).toStdString(), std::nullopt);
    });

    auto* heading = new QHBoxLayout;
    heading->addWidget(new QLabel(tr("Properties")), 1);
    heading->addWidget(add);
    heading->addWidget(remove);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(tree_);
}

/// Rows are reused, since one may be in the middle of being edited.
void PropertyTable::showRows(const std::map<std::string, Row>& rows) {
    const QSignalBlocker blocker(tree_);
    rows_ = rows;
    while (tree_->topLevelItemCount() > std::ssize(rows))
        delete tree_->takeTopLevelItem(tree_->topLevelItemCount() - 1);
    int index = 0;
    for (const auto& [name, row] : rows) {
        QTreeWidgetItem* item =
            index < tree_->topLevelItemCount() ? tree_->topLevelItem(index) : new QTreeWidgetItem(tree_);
        ++index;
        const auto* flag = std::get_if<bool>(&row.value);
        item->setText(0, toQString(name));
        item->setText(1, row.mixed ? tr("Mixed") : textOf(row.value));
        item->setData(1, Qt::CheckStateRole,
                      flag ? QVariant(*flag ? Qt::Checked : Qt::Unchecked) : QVariant());
        item->setFlags(
            item->flags().setFlag(Qt::ItemIsEditable, !flag && !std::holds_alternative<Foreign>(row.value)));
        for (const int column : {0, 1})
            item->setForeground(column,
                                row.inherited || row.mixed ? palette().placeholderText() : palette().text());
    }
}

void PropertyTable::addProperty(const Property& blank) {
    const std::string name = askName(*this, tr("Add a Property")).toStdString();
    if (!name.empty() && !rows_.contains(name))
        Q_EMIT edited(name, blank);
}

void PropertyTable::takeEdit(QTreeWidgetItem* item) {
    const std::string name = item->text(0).toStdString();
    if (const std::optional<Property> value = valueOf(*item, rows_.at(name).value))
        Q_EMIT edited(name, value);
    else
        showRows(std::map(rows_));
}

} // namespace undercroft
