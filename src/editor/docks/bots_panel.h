// Lets the bots play the level many times, and shows how they fared.
#pragma once

#include "editor/scene/findings_overlay.h"
#include "play/bots.h"

#include <QTimer>

namespace Ui {
class BotsPanel;
}

namespace undercroft {

class BotsPanel : public QWidget {
    Q_OBJECT
public:
    BotsPanel(Workspace& workspace, SketchOverlay& heat);
    ~BotsPanel() override;
    Q_DISABLE_COPY_MOVE(BotsPanel)

private:
    void start();
    void showResults(std::optional<BotResults> results);
    void showHeat();
    void replay();
    QPixmap healthChart() const;

    Workspace& workspace_;
    SketchOverlay& heat_;
    std::unique_ptr<Ui::BotsPanel> ui_;
    std::optional<BotResults> results_;
    std::shared_ptr<std::atomic<int>> progress_;
    QTimer ticker_;
    bool asked_ = false; ///< Since the last edit.
    LatestJob<BotResults> job_;
};

} // namespace undercroft
