#include "editor/docks/rule_table.h"

#include "edit/zones.h"
#include "editor/actions.h"
#include "editor/icons.h"
#include "model/catalogue.h"
#include "text/names.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTimer>
#include <QWidgetAction>

namespace undercroft {
namespace {

struct RuleNumber {
    int* value;
    Range limits;
};

/// The number that a column shows, if it shows one.
std::optional<RuleNumber> numberIn(Rule& rule, int column) {
    const Range counts{0, rule.amount == Amount::Density ? 10'000 : limits::ruleCount};
    switch (column) {
    case RuleModel::Least: return RuleNumber{&rule.count.least, counts};
    case RuleModel::Most: return RuleNumber{&rule.count.most, counts};
    case RuleModel::Distance: return RuleNumber{&rule.minDistance, {0, limits::coordinate}};
    case RuleModel::Spacing: return RuleNumber{&rule.spacing, {0, limits::spacing}};
    case RuleModel::FromDepth: return RuleNumber{&rule.depths.least, {1, deepest}};
    case RuleModel::ToDepth: return RuleNumber{&rule.depths.most, {1, deepest}};
    default: return std::nullopt;
    }
}

/// A density is kept in hundredths.
double unitOf(const Rule& rule, int column) {
    return rule.amount == Amount::Density && column == RuleModel::Least ? 100 : 1;
}

/// The end that was not changed gives way. An exact count stays exact.
void keepInOrder(Range& range, Range before) {
    if (range.least != before.least)
        range.most = before.least == before.most ? range.least : std::max(range.least, range.most);
    else
        range.least = std::min(range.least, range.most);
}

} // namespace

void RuleModel::show(const Zone* zone) {
    const Zone next = zone ? *zone : Zone();
    if (next.id == zone_.id && next.rules.size() == zone_.rules.size()) {
        if (std::exchange(zone_, next) != next)
            Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    zone_ = next;
    endResetModel();
}

QStringList RuleModel::choicesOf(int column) {
    QStringList choices;
    if (column == Counted)
        choices = {tr("in all"), tr("a room"), tr("of the cells")};
    for (int where = 0; column == Place && where <= static_cast<int>(Where::Across); ++where)
        choices << Names::of(static_cast<Where>(where));
    return choices;
}

QVariant RuleModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const QList<std::pair<QString, QString>> columns{
        {tr("What"), tr("One kind, or several with weights.")},
        {tr("Counted"),
         tr("A count for the zone, a count for each room, or a share of the cells that qualify.")},
        {tr("Least"), tr("The count, or the least of a range.")},
        {tr("Most"), tr("The most of a range.")},
        {tr("Where"), tr("Which cells qualify.")},
        {tr("From start"), tr("The least walking distance from the start.")},
        {tr("Not in start room"), tr("Keeps out of the room that has the start.")},
        {tr("Spacing"), tr("The least number of cells between two of these.")},
        {tr("From depth"), tr("The rule applies from this floor down.")},
        {tr("To depth"), tr("The deepest floor that the rule applies to.")},
        {tr("Chests hold"), tr("What goes into each chest.")}};
    if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    return role == Qt::DisplayRole ? columns.at(section).first : columns.at(section).second;
}

Qt::ItemFlags RuleModel::flags(const QModelIndex& index) const {
    const Rule& rule = ruleAt(index);
    const bool idle = (index.column() == Most && rule.amount == Amount::Density) ||
                      (index.column() == Holds && !rule.kinds.contains(Word(kinds::chest)));
    if (idle)
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
           (index.column() == SkipStart ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

QString RuleModel::textOf(const Rule& rule, int column) const {
    Rule copy = rule;
    if (column == What || column == Holds)
        return Names::of(level(), column == What ? rule.kinds : rule.holds);
    if (column == Counted || column == Place)
        return choicesOf(column).at(column == Counted ? static_cast<int>(rule.amount)
                                                      : static_cast<int>(rule.where));
    if (rule.amount == Amount::Density && (column == Least || column == Most))
        return column == Least ? Names::amountOf(rule) : QString();
    const std::optional<RuleNumber> number = numberIn(copy, column);
    return !number || (column == ToDepth && *number->value == deepest) ? QString()
                                                                       : QString::number(*number->value);
}

QVariant RuleModel::data(const QModelIndex& index, int role) const {
    const Rule& rule = ruleAt(index);
    const auto shortfall = std::ranges::find(zone_.shortfalls, index.row(), &Shortfall::rule);
    const bool fellShort = shortfall != zone_.shortfalls.end() && index.column() == Least;
    if (role == Qt::DisplayRole)
        return fellShort ? tr("%1 of %2 placed").arg(shortfall->placed).arg(shortfall->wanted)
                         : textOf(rule, index.column());
    if (role == Qt::CheckStateRole && index.column() == SkipStart)
        return rule.skipStartRoom ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::DecorationRole && fellShort)
        return glyphIcon("warning");
    if (role == Qt::DecorationRole && index.column() == What && !rule.kinds.empty())
        return iconOf({.kind = rule.kinds.begin()->first}, kindOf(level(), rule.kinds.begin()->first));
    if (role == Qt::ForegroundRole && !rule.depths.contains(level().recipe().depth))
        return QPalette().placeholderText();
    return {};
}

void RuleModel::changeRule(const QModelIndex& index, const std::function<void(Rule&)>& change) {
    workspace_.edit(
        tr("Change Rule"),
        [&](Draft& draft) {
            changeZone(draft.level, zone_.id, [&](Zone& zone) { change(zone.rules.at(index.row())); });
        },
        QStringLiteral("rule %1 %2").arg(index.row()).arg(index.column()));
}

bool RuleModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    changeRule(index, [&](Rule& rule) {
        const Rule before = rule;
        if (const std::optional<RuleNumber> number = numberIn(rule, index.column()))
            *number->value = std::clamp(qRound(value.toDouble() * unitOf(rule, index.column())),
                                        number->limits.least, number->limits.most);
        else if (index.column() == Counted)
            rule.amount = static_cast<Amount>(value.toInt());
        else if (index.column() == Place)
            rule.where = static_cast<Where>(value.toInt());
        else if (index.column() == SkipStart)
            rule.skipStartRoom = value.toInt() == Qt::Checked;
        if ((rule.amount == Amount::Density) != (before.amount == Amount::Density))
            rule.count = rule.amount == Amount::Density ? Range{500, 500} : Range{1, 1};
        else
            keepInOrder(rule.count, before.count);
        keepInOrder(rule.depths, before.depths);
    });
    return true;
}

/// A button whose menu has a weight for every kind.
QWidget* RuleDelegate::kindsEditor(QWidget* parent, const QModelIndex& index) const {
    constexpr int columns = 3;
    const auto tableOf = [holds = index.column() == RuleModel::Holds](auto& rule) -> auto& {
        return holds ? rule.holds : rule.kinds;
    };
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    int count = 0;
    for (const Kind* kind : catalogueOf(model_.level())) {
        if (kind->id == kinds::start ||
            (index.column() == RuleModel::Holds && !fitsInChest(model_.level(), kind->id)))
            continue;
        auto* weight = new QSpinBox;
        weight->setObjectName("weight-" + std::string(kind->id.text()));
        weight->setAccessibleName(Names::ofKind(model_.level(), kind->id));
        weight->setRange(0, limits::weight);
        weight->setSpecialValueText(QStringLiteral("–"));
        const KindTable& table = tableOf(model_.ruleAt(index));
        weight->setValue(table.contains(kind->id) ? table.at(kind->id) : 0);
        connect(weight, &QSpinBox::valueChanged, sheet, [this, index, tableOf, id = kind->id](int value) {
            model_.changeRule(index, [&](Rule& rule) {
                if (value == 0)
                    tableOf(rule).erase(id);
                else
                    tableOf(rule)[id] = value;
            });
        });
        auto* only =
            new QPushButton(iconOf({.kind = kind->id}, *kind), withoutMnemonic(weight->accessibleName()));
        only->setFlat(true);
        only->setStyleSheet(QStringLiteral("text-align: left"));
        only->setToolTip(tr("Click for this kind alone, or give several a weight."));
        connect(only, &QPushButton::clicked, sheet, [this, index, tableOf, sheet, id = kind->id] {
            model_.changeRule(index, [&](Rule& rule) { tableOf(rule) = {{id, 1}}; });
            sheet->parentWidget()->close();
        });
        grid->addWidget(only, count / columns, 2 * (count % columns));
        grid->addWidget(weight, count / columns, 2 * (count % columns) + 1);
        ++count;
    }
    auto* button = new QPushButton(parent);
    button->setMenu(new QMenu(button));
    auto* action = new QWidgetAction(button);
    action->setDefaultWidget(sheet);
    button->menu()->addAction(action);
    QTimer::singleShot(0, button,
                       [button] { button->menu()->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    connect(
        button->menu(), &QMenu::aboutToHide, button,
        [delegate = model_.findChild<RuleDelegate*>(), button] { Q_EMIT delegate->closeEditor(button); },
        Qt::QueuedConnection);
    return button;
}

QWidget* RuleDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const {
    Rule rule = model_.ruleAt(index);
    const auto write = [this, index](const QVariant& value) { model_.setData(index, value, Qt::EditRole); };
    if (const std::optional<RuleNumber> number = numberIn(rule, index.column())) {
        const double unit = unitOf(rule, index.column());
        auto* box = new QDoubleSpinBox(parent);
        box->setDecimals(unit == 1 ? 0 : 2);
        box->setRange(number->limits.least / unit, number->limits.most / unit);
        box->setValue(*number->value / unit);
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, box, write);
        return box;
    }
    if (index.column() == RuleModel::What || index.column() == RuleModel::Holds)
        return kindsEditor(parent, index);
    auto* box = new QComboBox(parent);
    box->addItems(RuleModel::choicesOf(index.column()));
    box->setCurrentText(index.data().toString());
    connect(box, &QComboBox::activated, box, write);
    QTimer::singleShot(0, box, &QComboBox::showPopup);
    return box;
}

void RuleDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    if (auto* button = qobject_cast<QPushButton*>(editor))
        button->setText(withoutMnemonic(index.data().toString()));
}

/// Editors write as they change. Only a number that is still being typed is left to write.
void RuleDelegate::setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                                const QModelIndex& /*index*/) const {
    if (auto* box = qobject_cast<QDoubleSpinBox*>(editor))
        box->interpretText();
}

} // namespace undercroft
