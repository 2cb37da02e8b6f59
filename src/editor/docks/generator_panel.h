// Shows and edits the level's recipe.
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
    void addRow(const RecipeNumber& number);
    void showRecipe();
    Recipe typedRecipe() const;

    Workspace& workspace_;
    std::unique_ptr<Ui::GeneratorPanel> ui_;
    std::vector<QSpinBox*> numbers_; ///< In the order of recipeNumbers.
    bool showing_ = false;
};

} // namespace undercroft
