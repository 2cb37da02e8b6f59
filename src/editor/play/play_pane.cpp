#include "editor/play/play_pane.h"

#include "editor/questions.h"
#include "editor/waiting.h"
#include "formats/files.h"
#include "generate/generate.h"
#include "model/catalogue.h"
#include "play/drop_in.h"
#include "text/messages.h"
#include "text/names.h"

#include <QDir>
#include <QSplitter>
#include <QToolBar>
#include <QVBoxLayout>

namespace undercroft {

PlayPane::PlayPane(Workspace& workspace, MapView& map)
    : workspace_(workspace), map_(map), view_(new PlayView), trail_(new SketchOverlay(this)) {
    Actions& actions = workspace.actions();
    map.addOverlay(trail_);
    trail_->setObjectName("trail");
    actions
        .add({"play.toggle", tr("&Play"), "F5", "play"},
             [this] { view_->expedition() ? stop() : play({}, {.switches = switches()}); })
        ->setCheckable(true);
    actions.add({"play.here", tr("Play from &Here"), "Shift+F5"},
                [this] { play(map_.lastCell(), {.switches = switches()}); });
    actions.add({"play.showMe", tr("&Show Me the Route"), "Ctrl+F5"}, [this] { showMe(); });
    actions.add({"play.restart", tr("&Restart"), "", "regenerate"},
                [this] { view_->change(&Expedition::restart); });
    actions.add({"play.stepBack", tr("Step &Back"), "", "undo"},
                [this] { view_->change([](Expedition& expedition) { expedition.stepBack(); }); });
    addSwitches();

    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    actions.fill(*bar, {"play.restart", "play.stepBack", "", "play.fog", "play.monsters", "play.damage", "",
                        "play.beside"});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(view_);

    connect(view_, &PlayView::stopRequested, this, &PlayPane::stop);
    connect(view_, &PlayView::restartRequested, actions["play.restart"], &QAction::trigger);
    connect(view_, &PlayView::descentRequested, this, &PlayPane::descend);
    connect(&workspace, &Workspace::performanceWanted, this,
            [this](const Performance& performance) { play({}, performance); });
    connect(&workspace.document(), &Document::settledChanged, this, &PlayPane::followEdit);
    connect(&workspace.document(), &Document::wasReset, this, [this] {
        stop();
        trail_->show({});
    });
    arrange();
}

void PlayPane::addSwitches() {
    Actions& actions = workspace_.actions();
    const auto apply = [this](bool /*on*/) {
        if (view_->expedition())
            view_->change([&](Expedition& expedition) { expedition.setSwitches(switches()); });
    };
    actions.addToggle({"play.fog", tr("&Fog")}, true, [this](bool on) { view_->setFog(on); });
    actions.addToggle({"play.monsters", tr("&Monsters")}, true, apply);
    actions.addToggle({"play.damage", tr("&Damage")}, true, apply);
    actions.addToggle({"play.beside", tr("B&eside the Map")}, false, [this](bool /*on*/) { arrange(); });
}

Switches PlayPane::switches() const {
    return {isOn("play.monsters"), isOn("play.damage")};
}

void PlayPane::play(std::optional<Cell> from, const Performance& performance) {
    std::optional<Expedition> game;
    const bool ready = workspace_.editAtLength(tr("Starting the Game"), [&](Draft& draft, Cancel) {
        const auto stage = std::make_shared<const Stage>(draft.level);
        if (const std::optional<Walk> walk =
                from ? walkFrom(stage->board(), *from) : beginWalk(stage->board()))
            game.emplace(Game(stage, *walk,
                              performance.seed.empty() ? draft.level.recipe().seed : performance.seed,
                              performance.switches));
    });
    if (ready && game) {
        floorPath_ = workspace_.document().source();
        descended_ = false;
        trail_->show({});
        view_->begin(std::move(*game), performance.actions);
    } else if (ready) {
        showError(workspace_.window(), Messages::noStart());
    }
    arrange();
}

void PlayPane::showMe() {
    Moves moves;
    const bool finished = workspace_.editAtLength(tr("Finding the Route"), [&](Draft& draft, Cancel cancel) {
        const Survey survey(draft.level);
        const Findings findings = search(survey.regions, usualBudget, cancel);
        if (const std::optional<Plan>& plan = findings.stuck ? findings.stuck : findings.win)
            moves = walkPlan(survey.regions, *plan, cancel).moves;
    });
    if (!finished)
        return;
    if (moves.empty())
        Q_EMIT workspace_.said(tr("There is no route to show, because the level cannot be won."));
    else
        play({}, {{moves.begin(), moves.end()}, {}, Switches::peaceful()});
}

void PlayPane::stop() {
    leaveTrail();
    view_->end();
    arrange();
}

void PlayPane::leaveTrail() {
    if (!view_->expedition() || descended_)
        return;
    Sketch sketch{.pathColour = withAlpha(workspace_.theme().highlight, 255)};
    std::map<Cell, int> wounds;
    for (const auto& [at, damage] : view_->expedition()->trail()) {
        if (sketch.path.empty() || sketch.path.back() != at)
            sketch.path.push_back(at);
        if (damage > 0)
            wounds[at] += damage;
    }
    for (const auto& [at, damage] : wounds)
        sketch.badges.push_back({at, tr("−%1").arg(damage), workspace_.theme().warning});
    trail_->show(std::move(sketch));
}

void PlayPane::descend() {
    const Game& game = view_->game();
    const Level& level = game.stage().level();
    const Found<Item> here = level.items().in(Box(game.walk().at));
    const auto exit = std::ranges::find(here, Word(kinds::exit), &Item::kind);
    if (exit == here.end()) // It was moved after the win.
        return;
    const std::string file = destinationOf(level, **exit);
    const QString path =
        file.empty() ? floorPath_ : QFileInfo(floorPath_).absoluteDir().absoluteFilePath(toQString(file));
    const Level next = planOfNextFloor(level);
    std::shared_ptr<const Stage> stage;
    try {
        waitFor(workspace_.window(), tr("Going down…"), [&](Cancel cancel) {
            stage = std::make_shared<Stage>(file.empty() ? regenerate(next, cancel).level
                                                         : Files::open(path).level);
        });
    } catch (const FileError& error) {
        view_->say(error.message());
    } catch (const Impossible& error) {
        view_->say(Messages::of(error, next.recipe()));
    } catch (const Cancelled&) {
        return;
    }
    const std::optional<Walk> walk = stage ? beginWalk(stage->board()) : std::nullopt;
    if (!walk) {
        view_->say(stage ? Messages::noStart() : QString());
        return;
    }
    leaveTrail();
    floorPath_ = path;
    descended_ = true;
    view_->begin(Expedition(
        Game(stage, *walk, stage->level().recipe().seed, switches(), {game.health(), game.gold()})));
    view_->say(file.empty() ? tr("This floor was generated. The editor still has the one that you began on.")
                            : tr("This is %1. The editor still has the floor that you began on.")
                                  .arg(QFileInfo(path).fileName()));
}

void PlayPane::followEdit() {
    trail_->show({});
    if (!view_->expedition() || descended_)
        return;
    bool carried = false;
    view_->change([&](Expedition& expedition) {
        carried = expedition.carryTo(std::make_shared<Stage>(workspace_.document().settled().level));
    });
    if (!carried)
        stop();
}

void PlayPane::arrange() {
    const bool playing = view_->expedition().has_value();
    const Actions& actions = workspace_.actions();
    actions["play.toggle"]->setChecked(playing);
    actions["play.restart"]->setEnabled(playing);
    actions["play.stepBack"]->setEnabled(playing);
    if (!parentWidget())
        return;
    setVisible(playing);
    map_.setVisible(!playing || isOn("play.beside"));
    if (auto* splitter = qobject_cast<QSplitter*>(parentWidget()))
        splitter->setSizes({splitter->width() / 2, splitter->width() / 2});
    (playing ? static_cast<QWidget*>(view_) : &map_)->setFocus();
}

} // namespace undercroft
