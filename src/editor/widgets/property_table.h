// Shows and edits typed custom properties.
#pragma once

#include "model/details.h"

#include <QTreeWidget>

#include <optional>

namespace undercroft {

class PropertyTable : public QWidget {
    Q_OBJECT
public:
    struct Row {
        Property value;
        bool inherited = false; ///< It is the kind's default, and is shown in grey.
        bool mixed = false;
    };

    explicit PropertyTable(QWidget* parent = nullptr);

    void showRows(const std::map<std::string, Row>& rows);

Q_SIGNALS:
    /// With no value, the property is to be removed.
    void edited(const std::string& name, const std::optional<undercroft::Property>& value);

private:
    void addProperty(const Property& blank);
    void takeEdit(QTreeWidgetItem* item);

    QTreeWidget* tree_;
    std::map<std::string, Row> rows_;
};

/// Sets the property, or with no value removes it.
void assign(Properties& properties, const std::string& name, const std::optional<Property>& value);

} // namespace undercroft
