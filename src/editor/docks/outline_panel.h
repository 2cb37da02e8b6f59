// Everything in the level as a list, to search and to jump from.
#pragma once

#include "editor/widgets/panel.h"

#include <QLineEdit>
#include <QTableView>

namespace undercroft {

class OutlinePanel : public Panel {
    Q_OBJECT
public:
    explicit OutlinePanel(Workspace& workspace);

    struct Listing {
        Level level;
        struct Row {
            ThingId id;
            bool nested;
        };
        std::vector<Row> rows;
    };

protected:
    void refresh() override;

private:
    class Model;

    QLineEdit* search_;
    QTableView* view_;
    Model* model_;
    LatestJob<Listing> job_;
};

} // namespace undercroft
