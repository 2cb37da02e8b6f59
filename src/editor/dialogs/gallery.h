// A grid of seeds to choose from, ranked by what the designer wishes for.
#pragma once

#include "editor/commands/level_commands.h"
#include "generate/seed_search.h"

#include <QDialog>
#include <QSpinBox>

namespace Ui {
class Gallery;
}

namespace undercroft {

class Gallery : public QDialog {
    Q_OBJECT
public:
    Gallery(Workspace& workspace, LevelCommands& commands);
    ~Gallery() override;
    Q_DISABLE_COPY_MOVE(Gallery)

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Page {
        std::vector<RankedSeed> seeds;
        std::vector<QImage> pictures;
        QString summary;
    };

    void search();
    void showPage(Page page);
    Wishes wishes() const;
    Level candidate() const;

    Workspace& workspace_;
    std::unique_ptr<Ui::Gallery> ui_;
    std::vector<std::pair<QSpinBox*, QSpinBox*>> ranges_; ///< In the order of Measure.
    std::string firstSeed_;
    Page page_;
    bool adopting_ = false;
    LatestJob<Page> job_;
};

} // namespace undercroft
