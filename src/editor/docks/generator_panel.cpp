#include "editor/docks/generator_panel.h"

#include "editor/questions.h"
#include "editor/waiting.h"
#include "generate/presets.h"
#include "text/messages.h"
#include "text/names.h"
#include "ui_generator_panel.h"

#include <QMenu>
#include <QScopedValueRollback>
#include <QSlider>
#include <QTimer>

namespace undercroft {

GeneratorPanel::GeneratorPanel(Workspace& workspace, LevelCommands& commands)
    : workspace_(workspace),
      commands_(commands),
      ui_(std::make_unique<Ui::GeneratorPanel>()),
      job_([this](const Outcome& outcome) { take(outcome); }) {
    ui_->setupUi(this);
    for (const std::string_view style : styles)
        ui_->style->addItem(Names::ofStyle(style), toQString(style));
    for (const RecipeNumber& number : recipeNumbers)
        addRow(number);
    ui_->dice->setDefaultAction(workspace.actions()["level.newSeed"]);
    ui_->gallery->setDefaultAction(workspace.actions()["level.gallery"]);
    ui_->regenerate->setIcon(workspace.actions()["level.regenerate"]->icon());
    ui_->more->hide();
    for (const auto& [button, fill] : {std::pair(ui_->presets, &GeneratorPanel::fillPresets),
                                       std::pair(ui_->setPieces, &GeneratorPanel::fillSetPieces)}) {
        auto* menu = new QMenu(this);
        button->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, filler = fill] { (this->*filler)(*menu); });
    }

    const auto regenerate = [this] { commands_.regenerateWith(typedRecipe()); };
    connect(ui_->regenerate, &QPushButton::clicked, this, regenerate);
    connect(ui_->seed, &QLineEdit::returnPressed, this, regenerate);
    connect(ui_->style, &QComboBox::activated, this, [this] { follow(typedRecipe(), {}); });
    connect(ui_->showMore, &QCheckBox::toggled, ui_->more, &QWidget::setVisible);
    connect(ui_->cancel, &QPushButton::clicked, this, &GeneratorPanel::showRecipe);
    connect(&workspace.document(), &Document::settledChanged, this, &GeneratorPanel::showRecipe);
}

GeneratorPanel::~GeneratorPanel() = default;

void GeneratorPanel::addRow(const RecipeNumber& number) {
    constexpr std::size_t alwaysShown = 5;
    const QString name = toQString(number.name);
    auto* row = new QHBoxLayout;
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(number.member == &Recipe::locks ? Recipe::automatic : number.least, number.most);
    if (number.member == &Recipe::locks || number.member == &Recipe::mapWidth ||
        number.member == &Recipe::mapHeight)
        box->setSpecialValueText(number.member == &Recipe::locks ? tr("Up to 2") : tr("Any"));
    box->setKeyboardTracking(false);
    box->setToolTip(Names::helpFor(number));
    if (number.least == 0 && number.most == 100) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName(name + QStringLiteral("Slider"));
        slider->setRange(number.least, number.most);
        slider->setAccessibleName(Names::ofNumber(number));
        connect(slider, &QSlider::valueChanged, box, &QSpinBox::setValue);
        connect(box, &QSpinBox::valueChanged, slider, &QSlider::setValue);
        connect(slider, &QSlider::sliderPressed, this, [this] { sliding_ = true; });
        connect(slider, &QSlider::sliderReleased, this, [this] {
            sliding_ = false;
            follow(typedRecipe(), {});
        });
        row->addWidget(slider, 1);
    }
    row->addWidget(box);
    auto* label = new QLabel(Names::ofNumber(number));
    label->setBuddy(box);
    (numbers_.size() < alwaysShown ? ui_->form : ui_->moreForm)->addRow(label, row);
    numbers_.push_back(box);
    connect(box, &QSpinBox::valueChanged, this, [this, name] {
        if (!showing_)
            follow(typedRecipe(), name);
    });
}

void GeneratorPanel::follow(const Recipe& recipe, const QString& control) {
    using namespace std::chrono_literals;
    Level level = workspace_.document().settled().level;
    if (recipe == level.recipe() && !sliding_) {
        showRecipe();
        workspace_.document().dropPreview();
        return;
    }
    level.editHeader().recipe = recipe;
    if (recipe.generator == 0) { // A level that was drawn or imported is not generated unasked.
        workspace_.document().commit(tr("Change Recipe"), {level, workspace_.selection()},
                                     QStringLiteral("recipe"));
        return;
    }
    control_ = control;
    job_.start([level](Cancel cancel) -> Outcome {
        try {
            return regenerate(level, cancel);
        } catch (const Impossible& error) {
            return Messages::of(error, level.recipe());
        }
    });
    QTimer::singleShot(200ms, this, [this] { ui_->busy->setVisible(job_.isBusy()); });
}

void GeneratorPanel::take(const Outcome& outcome) {
    using namespace std::chrono_literals;
    if (isWaiting()) { // The level is being saved or edited, so this starts again from what that leaves.
        QTimer::singleShot(100ms, this, [this] { follow(typedRecipe(), control_); });
        return;
    }
    const auto* result = std::get_if<Generated>(&outcome);
    ui_->busy->hide();
    ui_->trouble->setVisible(!result);
    if (!result) {
        ui_->trouble->setText(std::get<QString>(outcome));
        workspace_.document().dropPreview();
    } else if (sliding_) {
        workspace_.document().preview({result->level, {}});
    } else {
        commands_.adopt(*result, control_);
    }
}

void GeneratorPanel::showRecipe() {
    const QScopedValueRollback guard(showing_, true);
    job_.cancel();
    ui_->busy->hide();
    ui_->trouble->hide();
    const Recipe& recipe = workspace_.document().settled().level.recipe();
    ui_->seed->setText(toQString(recipe.seed));
    ui_->style->setCurrentIndex(ui_->style->findData(toQString(recipe.style)));
    for (std::size_t i = 0; i < numbers_.size(); ++i)
        if (numbers_[i]->value() != recipe.*recipeNumbers[i].member)
            numbers_[i]->setValue(recipe.*recipeNumbers[i].member);
}

Recipe GeneratorPanel::typedRecipe() const {
    Recipe recipe = workspace_.document().settled().level.recipe();
    recipe.seed = ui_->seed->text().trimmed().toStdString();
    if (ui_->style->currentIndex() >= 0)
        recipe.style = ui_->style->currentData().toString().toStdString();
    for (std::size_t i = 0; i < numbers_.size(); ++i)
        recipe.*recipeNumbers[i].member = numbers_[i]->value();
    return recipe;
}

void GeneratorPanel::fillPresets(QMenu& menu) {
    menu.clear();
    const auto offer = [&](const QString& name, const Recipe& preset) {
        menu.addAction(name, this,
                       [this, preset] { commands_.regenerateWith(withPreset(typedRecipe(), preset)); });
    };
    for (const Preset& preset : builtInPresets())
        offer(Names::ofPreset(preset.name), preset.recipe);
    menu.addSeparator();
    for (const auto& [name, recipe] : workspace_.library().presets)
        offer(withoutMnemonic(toQString(name)), recipe);
    menu.addAction(tr("Save These Settings…"), this, [this] {
        if (const std::string name = askName(*this, tr("Save Preset")).toStdString(); !name.empty())
            workspace_.changeLibrary([&](Library& library) {
                library.presets[unusedName(library.presets, name)] = typedRecipe();
            });
    });
}

void GeneratorPanel::fillSetPieces(QMenu& menu) {
    menu.clear();
    const Recipe current = typedRecipe();
    std::map<std::string, Stamp> stamps = workspace_.library().stamps;
    for (const Stamp& used : current.setPieces)
        stamps.emplace(used.name, used);
    for (const auto& [name, stamp] : stamps) {
        QAction* action =
            menu.addAction(withoutMnemonic(toQString(name)), this, [this, piece = stamp](bool on) {
                Recipe recipe = typedRecipe();
                std::erase_if(recipe.setPieces, [&](const Stamp& used) { return used.name == piece.name; });
                if (on)
                    recipe.setPieces.push_back(piece);
                follow(recipe, {});
            });
        action->setCheckable(true);
        action->setChecked(std::ranges::count(current.setPieces, name, &Stamp::name) > 0);
    }
    if (stamps.empty())
        menu.addAction(tr("Save some rooms as a stamp to use them here"))->setEnabled(false);
}

} // namespace undercroft
