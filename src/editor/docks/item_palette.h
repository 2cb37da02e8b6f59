// The kinds of item and the stamps, to be clicked or dragged onto the map.
#pragma once

#include "editor/widgets/panel.h"

#include <QLineEdit>
#include <QListWidget>

namespace undercroft {

class ItemPalette : public Panel {
    Q_OBJECT
public:
    explicit ItemPalette(Workspace& workspace);

protected:
    void refresh() override;

private:
    void take(const QListWidgetItem* entry);
    void filter();
    void offerToDelete(QPoint position);

    QLineEdit* search_;
    QListWidget* list_;
    std::vector<std::variant<Item, Stamp>> entries_;
    std::optional<std::pair<Kinds, std::string>> shown_; ///< The level's own kinds, and its library.
};

} // namespace undercroft
