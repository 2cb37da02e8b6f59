// A zone's rules, one a row. Every change runs the zone again at once.
#pragma once

#include "editor/workspace.h"

#include <QAbstractTableModel>
#include <QStyledItemDelegate>

namespace undercroft {

class RuleModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column : std::uint8_t {
        What,
        Counted,
        Least,
        Most,
        Place,
        Distance,
        SkipStart,
        Spacing,
        FromDepth,
        ToDepth,
        Holds,
        ColumnCount
    };

    RuleModel(Workspace& workspace, QObject* parent) : QAbstractTableModel(parent), workspace_(workspace) {}

    /// Null shows nothing.
    void show(const Zone* zone);
    const Rule& ruleAt(const QModelIndex& index) const { return zone_.rules.at(index.row()); }
    void changeRule(const QModelIndex& index, const std::function<void(Rule&)>& change);
    const Level& level() const { return workspace_.document().settled().level; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(zone_.rules.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// The labels of a column that is a choice. Empty for other columns.
    static QStringList choicesOf(int column);

private:
    QString textOf(const Rule& rule, int column) const;

    Workspace& workspace_;
    Zone zone_;
};

class RuleDelegate : public QStyledItemDelegate {
    Q_OBJECT
public:
    explicit RuleDelegate(RuleModel& model) : QStyledItemDelegate(&model), model_(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

private:
    QWidget* kindsEditor(QWidget* parent, const QModelIndex& index) const;

    RuleModel& model_;
};

} // namespace undercroft
