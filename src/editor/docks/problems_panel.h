// Lists what is wrong with the level, shows where, and offers to fix it.
#pragma once

#include "editor/widgets/panel.h"

#include <QListWidget>
#include <QPushButton>

namespace undercroft {

class ProblemsPanel : public Panel {
    Q_OBJECT
public:
    explicit ProblemsPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    /// Null while the level is being checked again, since the list may then be about things that have gone.
    const Problem* chosen() const;
    void showButtons();
    void goToChosen();
    void fixChosen();
    void acceptChosen();

    QListWidget* list_;
    QPushButton* fix_;
    QPushButton* accept_;
    QPushButton* watch_;
};

} // namespace undercroft
