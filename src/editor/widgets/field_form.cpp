#include "editor/widgets/field_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace undercroft {

std::function<QList<std::pair<QString, QVariant>>()> numbered(const QStringList& labels) {
    return [labels] {
        QList<std::pair<QString, QVariant>> choices;
        for (const QString& label : labels)
            choices.emplaceBack(label, static_cast<int>(choices.size()));
        return choices;
    };
}

FieldForm::FieldForm(QWidget* parent) : QWidget(parent), layout_(new QFormLayout(this)) {
    layout_->setContentsMargins({});
    layout_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void FieldForm::add(Field field) {
    rows_.emplace_back(std::move(field), nullptr);
    auto& [added, editor] = rows_.back();
    editor = makeEditor(rows_.size() - 1);
    editor->setObjectName(added.name);
    editor->setAccessibleName(added.label);
    if (added.editor == Field::Editor::Flag)
        layout_->addRow(editor);
    else
        layout_->addRow(added.label, editor);
}

QWidget* FieldForm::makeEditor(std::size_t index) {
    const Field& field = rows_[index].first;
    const auto write = [this, index](const QVariant& value) {
        if (refreshing_)
            return;
        const bool typed =
            value.typeId() == QMetaType::QString && rows_[index].first.editor != Field::Editor::Choice;
        const QScopedValueRollback guard(writing_, typed ? rows_[index].second : nullptr);
        rows_[index].first.write(value);
        refresh();
    };
    switch (field.editor) {
    case Field::Editor::Line: {
        auto* line = new QLineEdit;
        connect(line, &QLineEdit::textEdited, this, write);
        return line;
    }
    case Field::Editor::Text: {
        auto* text = new QPlainTextEdit;
        text->setTabChangesFocus(true);
        text->setFixedHeight(fontMetrics().lineSpacing() * 9 / 2);
        connect(text, &QPlainTextEdit::textChanged, this, [text, write] { write(text->toPlainText()); });
        return text;
    }
    case Field::Editor::Number: {
        auto* box = new QSpinBox;
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this,
                [write, least = field.least](int value) { write(std::max(value, least)); });
        return box;
    }
    case Field::Editor::Flag: {
        auto* box = new QCheckBox(field.label);
        connect(box, &QCheckBox::clicked, this, write);
        return box;
    }
    case Field::Editor::Choice:
    case Field::Editor::Suggestions: break;
    }
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setEditable(field.editor == Field::Editor::Suggestions);
    box->setInsertPolicy(QComboBox::NoInsert);
    connect(box, &QComboBox::activated, this, [box, write](int row) { write(box->itemData(row)); });
    if (box->isEditable()) {
        box->setCompleter(nullptr);
        connect(box->lineEdit(), &QLineEdit::textEdited, this, write);
    }
    return box;
}

void FieldForm::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    for (const auto& [field, editor] : rows_) {
        const Field::Reading reading = field.read();
        if (reading.applies == editor->isHidden() || !reading.applies)
            layout_->setRowVisible(editor, reading.applies);
        if (reading.applies && editor != writing_)
            show(field, editor, reading.value);
    }
}

void FieldForm::show(const Field& field, QWidget* editor, const QVariant& value) const {
    const QString mixed = value.isValid() ? QString() : tr("Mixed");
    if (auto* line = qobject_cast<QLineEdit*>(editor)) {
        line->setPlaceholderText(mixed);
        if (line->text() != value.toString())
            line->setText(value.toString());
    } else if (auto* text = qobject_cast<QPlainTextEdit*>(editor)) {
        text->setPlaceholderText(mixed);
        if (text->toPlainText() != value.toString())
            text->setPlainText(value.toString());
    } else if (auto* number = qobject_cast<QSpinBox*>(editor)) {
        number->setRange(field.least - (value.isValid() ? 0 : 1), field.most);
        number->setSpecialValueText(value.isValid() ? field.leastMeans : mixed);
        number->setValue(value.isValid() ? value.toInt() : number->minimum());
    } else if (auto* flag = qobject_cast<QCheckBox*>(editor)) {
        flag->setCheckState(value.toBool() ? Qt::Checked : Qt::Unchecked);
        flag->setTristate(false);
        if (!value.isValid())
            flag->setCheckState(Qt::PartiallyChecked);
    } else if (auto* box = qobject_cast<QComboBox*>(editor)) {
        box->clear();
        for (const auto& [label, choice] : field.choices())
            box->addItem(label, choice);
        box->setPlaceholderText(mixed);
        box->setCurrentIndex(box->findData(value));
        if (box->isEditable())
            box->setEditText(value.toString());
    }
}

} // namespace undercroft
