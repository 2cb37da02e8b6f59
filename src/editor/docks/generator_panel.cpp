#include "editor/docks/generator_panel.h"

#include "text/names.h"
#include "ui_generator_panel.h"

#include <QLabel>
#include <QScopedValueRollback>
#include <QSlider>

namespace undercroft {

GeneratorPanel::GeneratorPanel(Workspace& workspace, LevelCommands& commands)
    : workspace_(workspace), ui_(std::make_unique<Ui::GeneratorPanel>()) {
    ui_->setupUi(this);
    for (const RecipeNumber& number : recipeNumbers)
        addRow(number);
    ui_->dice->setDefaultAction(workspace.actions()["level.newSeed"]);
    ui_->regenerate->setIcon(workspace.actions()["level.regenerate"]->icon());
    const auto regenerate = [this, &commands] { commands.regenerateWith(typedRecipe()); };
    connect(ui_->regenerate, &QPushButton::clicked, this, regenerate);
    connect(ui_->seed, &QLineEdit::returnPressed, this, regenerate);
    connect(&workspace.document(), &Document::settledChanged, this, &GeneratorPanel::showRecipe);
}

GeneratorPanel::~GeneratorPanel() = default;

void GeneratorPanel::addRow(const RecipeNumber& number) {
    auto* row = new QHBoxLayout;
    auto* box = new QSpinBox;
    box->setObjectName(toQString(number.name));
    box->setRange(number.least, number.most);
    box->setKeyboardTracking(false);
    box->setToolTip(Names::helpFor(number));
    if (number.least == 0 && number.most == 100) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setRange(number.least, number.most);
        slider->setAccessibleName(Names::ofNumber(number));
        connect(slider, &QSlider::valueChanged, box, &QSpinBox::setValue);
        connect(box, &QSpinBox::valueChanged, slider, &QSlider::setValue);
        row->addWidget(slider, 1);
    }
    row->addWidget(box);
    auto* label = new QLabel(Names::ofNumber(number));
    label->setBuddy(box);
    ui_->form->addRow(label, row);
    numbers_.push_back(box);
    connect(box, &QSpinBox::valueChanged, this, [this, number] {
        if (!showing_)
            workspace_.document().edit(
                tr("Change %1").arg(Names::ofNumber(number)),
                [&](Draft& draft) { draft.level.editHeader().recipe = typedRecipe(); },
                toQString(number.name));
    });
}

void GeneratorPanel::showRecipe() {
    const QScopedValueRollback guard(showing_, true);
    const Recipe& recipe = workspace_.level().recipe();
    ui_->seed->setText(toQString(recipe.seed));
    for (std::size_t i = 0; i < numbers_.size(); ++i)
        numbers_[i]->setValue(recipe.*recipeNumbers[i].member);
}

Recipe GeneratorPanel::typedRecipe() const {
    Recipe recipe = workspace_.level().recipe();
    recipe.seed = ui_->seed->text().trimmed().toStdString();
    for (std::size_t i = 0; i < numbers_.size(); ++i)
        recipe.*recipeNumbers[i].member = numbers_[i]->value();
    return recipe;
}

} // namespace undercroft
