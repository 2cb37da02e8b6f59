// A form made from a list of fields, each of which says how to read and write itself.
#pragma once

#include <QFormLayout>
#include <QVariant>
#include <QWidget>

#include <functional>

namespace undercroft {

struct Field {
    enum class Editor : std::uint8_t { Line, Text, Number, Flag, Choice, Suggestions };

    /// A field that does not apply is hidden. One whose things differ has no value.
    struct Reading {
        bool applies = true;
        QVariant value;
    };

    const char* name;
    QString label;
    Editor editor;
    std::function<Reading()> read;
    std::function<void(const QVariant&)> write;
    int least = 0;
    int most = 0;
    QString leastMeans; ///< Shown instead of the least number.
    /// Labels and values, for Choice and Suggestions.
    std::function<QList<std::pair<QString, QVariant>>()> choices;
};

/// Text is written as it is typed, so that nothing waits in a field to be lost.
class FieldForm : public QWidget {
    Q_OBJECT
public:
    explicit FieldForm(QWidget* parent = nullptr);

    void add(Field field);
    void refresh();

private:
    QWidget* makeEditor(std::size_t index);
    void show(const Field& field, QWidget* editor, const QVariant& value) const;

    QFormLayout* layout_;
    std::vector<std::pair<Field, QWidget*>> rows_;
    bool refreshing_ = false;
    QWidget* writing_ = nullptr;
};

/// Choices whose values are their places in the list.
std::function<QList<std::pair<QString, QVariant>>()> numbered(const QStringList& labels);

} // namespace undercroft
