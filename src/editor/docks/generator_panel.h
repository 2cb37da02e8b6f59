// Shows and edits the level's recipe. A level that was generated follows each change at once.
#pragma once

#include "editor/commands/level_commands.h"

#include <QSpinBox>

namespace Ui {
class GeneratorPanel;
}

namespace undercroft {

class GeneratorPanel : public QWidget {
    Q_OBJECT
public:
    GeneratorPanel(Workspace& workspace, LevelCommands& commands);
    ~GeneratorPanel() override;
    Q_DISABLE_COPY_MOVE(GeneratorPanel)

private:
    using Outcome = std::variant<Generated, QString>;

    void addRow(const RecipeNumber& number);
    void showRecipe();
    Recipe typedRecipe() const;
    void follow(const Recipe& recipe, const QString& control);
    void take(const Outcome& outcome);
    void fillPresets(QMenu& menu);
    void fillSetPieces(QMenu& menu);

    Workspace& workspace_;
    LevelCommands& commands_;
    std::unique_ptr<Ui::GeneratorPanel> ui_;
    std::vector<QSpinBox*> numbers_; ///< In the order of recipeNumbers.
    QString control_;                ///< The one that is being changed.
    bool sliding_ = false;
    bool showing_ = false;
    LatestJob<Outcome> job_;
};

} // namespace undercroft
