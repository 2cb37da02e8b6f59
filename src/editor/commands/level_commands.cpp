#include "editor/commands/level_commands.h"

#include "edit/pins.h"
#include "editor/dialogs/gallery.h"
#include "editor/dialogs/kinds_dialog.h"
#include "generate/ends.h"
#include "generate/rerolls.h"
#include "generate/seeds.h"
#include "layout/connect.h"
#include "model/contents.h"
#include "text/messages.h"
#include "zones/populate.h"

#include <QInputDialog>

namespace undercroft {

LevelCommands::LevelCommands(Workspace& workspace, MapView& view)
    : QObject(&workspace), workspace_(workspace), view_(view), replay_(new JostleReplay(workspace, view)) {
    constexpr int spreadPercent = 15;
    Actions& actions = workspace.actions();
    actions.add({"level.regenerate", tr("Re&generate"), "Ctrl+R", "regenerate"},
                [this] { regenerateWith(workspace_.level().recipe()); });
    actions.add({"level.newSeed", tr("Regenerate with a &New Seed"), "Ctrl+Shift+R", "dice"}, [this] {
        Recipe recipe = workspace_.level().recipe();
        recipe.seed = randomSeed(workspace_.ids());
        regenerateWith(recipe);
    });
    actions.add({"level.gallery", tr("Seed Galler&y…"), "Ctrl+Shift+G", "gallery"}, [this] {
        auto* gallery = workspace_.window().findChild<Gallery*>();
        gallery = gallery ? gallery : new Gallery(workspace_, *this);
        gallery->show();
        gallery->raise();
    });
    QAction* local = actions.add({"level.rerollSelection", tr("Regenerate &Selected Rooms"), "G"}, [this] {
        generatePart(tr("Regenerate Selected Rooms"), [this](const Draft& draft, Cancel cancel) {
            return rerollRooms(draft.level, draft.selection.of<Room>(), randomSeed(workspace_.ids()), cancel);
        });
    });
    local->setEnabled(false);
    connect(&workspace.document(), &Document::selectionChanged, local,
            [this, local] { local->setEnabled(!workspace_.selection().of<Room>().empty()); });
    actions.add({"level.addRooms", tr("&Add Rooms…")}, [this] { addMoreRooms(); });
    addEdit({"level.rerollHallways", tr("Reroll &Hallways")}, [this](Draft& draft, Cancel cancel) {
        draft.level = rerollHallways(draft.level, randomSeed(workspace_.ids()), cancel);
    });
    addEdit({"level.rerollLocks", tr("Reroll &Locks")}, [this](Draft& draft, Cancel cancel) {
        draft.level = rerollLocks(draft.level, randomSeed(workspace_.ids()), cancel);
    });
    addEdit({"level.rerollContents", tr("Reroll &Contents")}, [this](Draft& draft, Cancel cancel) {
        populate(draft.level, Populating::SpareOnceFurnished, randomSeed(workspace_.ids()), cancel);
    });
    addEdit({"level.spread", tr("S&pread"), "]"},
            [](Draft& draft, Cancel cancel) { spread(draft.level, spreadPercent, cancel); });
    addEdit({"level.compact", tr("C&ompact"), "["},
            [](Draft& draft, Cancel cancel) { spread(draft.level, -spreadPercent, cancel); });
    addEdit({"level.unpinAll", tr("&Unpin All")},
            [](Draft& draft, Cancel) { setPinned(draft.level, everythingIn(draft.level), false); });
    addEdit({"level.renumber", tr("Renu&mber Rooms")}, [](Draft& draft, Cancel) { renumber(draft.level); });
    actions.add({"level.recompute", tr("Recompute Adjacency and Hall&ways"), "Ctrl+H", "connect"},
                [this] { recomputeHallways(); });
    actions.add({"level.replay", tr("Replay the &Jostling")}, [this] { replayJostling(); });
    actions.add({"level.kinds", tr("&Kinds of Item…")}, [this] { KindsDialog(workspace_).exec(); });
}

void LevelCommands::addEdit(const ActionSpec& spec, std::function<void(Draft&, Cancel)> change) {
    workspace_.actions().add(spec, [this, id = spec.id, change = std::move(change)] {
        const int steps = workspace_.document().history().index();
        if (workspace_.editAtLength(plainText(*workspace_.actions()[id]), change) &&
            workspace_.document().history().index() == steps)
            Q_EMIT workspace_.said(tr("Nothing changed. Whatever is pinned stays as it is."));
    });
}

void LevelCommands::generatePart(const QString& name,
                                 const std::function<Generated(const Draft&, Cancel)>& generate) {
    Generated result;
    const bool done = workspace_.editAtLength(name, [&](Draft& draft, Cancel cancel) {
        result = generate(draft, cancel);
        // The new rooms are selected in place of the old, so that the command can be repeated.
        const Patch patch(std::exchange(draft.level, result.level), result.level);
        for (const Change<Room>& change : patch.changes<Room>())
            if (!change.before.get())
                draft.selection.add(change.id());
    });
    if (done)
        Q_EMIT workspace_.said(result.newRooms == 0 ? tr("Those rooms are pinned, so they stay.")
                                                    : Messages::of(result));
}

void LevelCommands::regenerateWith(const Recipe& recipe) {
    Generated result;
    const bool done = workspace_.editAtLength(tr("Regenerate"), [&](Draft& draft, Cancel cancel) {
        draft.level.editHeader().recipe = recipe;
        result = regenerate(draft.level, cancel);
        draft = {result.level, {}};
    });
    if (done)
        adopt(result);
}

void LevelCommands::adopt(const Generated& result, const QString& mergeKey) {
    workspace_.document().commit(tr("Regenerate"), {result.level, {}}, mergeKey);
    view_.fitLevel();
    Q_EMIT workspace_.said(Messages::of(result));
}

void LevelCommands::addMoreRooms() {
    bool accepted = false;
    const int count = QInputDialog::getInt(&workspace_.window(), tr("Add Rooms"), tr("How many more rooms?"),
                                           5, 1, recipeNumbers[0].most, 1, &accepted);
    if (!accepted)
        return;
    workspace_.document().select({});
    generatePart(tr("Add Rooms"), [this, count](const Draft& draft, Cancel cancel) {
        return addRooms(draft.level, count, randomSeed(workspace_.ids()), cancel);
    });
    view_.fitLevel();
}

void LevelCommands::recomputeHallways() {
    const Level before = workspace_.document().settled().level;
    if (!workspace_.editAtLength(tr("Recompute Hallways"),
                                 [](Draft& draft, Cancel cancel) { recompute(draft.level, cancel); }))
        return;
    const auto changed = static_cast<int>(Patch(before, workspace_.level()).changes<Hallway>().size());
    QString report = changed == 0 ? tr("No hallway needed to change.")
                                  : tr("Rerouted or added %n hallway(s).", nullptr, changed);
    if (const auto broken = static_cast<int>(workspace_.level().brokenHallways().size()); broken > 0)
        report += u' ' + tr("%n hallway(s) cannot be routed.", nullptr, broken);
    Q_EMIT workspace_.said(report);
}

void LevelCommands::replayJostling() {
    const Level level = workspace_.document().settled().level;
    Generated again;
    if (!workspace_.editAtLength(tr("Replay the Jostling"), [&](Draft& draft, Cancel cancel) {
            again = regenerate(draft.level, cancel);
        }))
        return;
    // Rooms that the recipe does not account for are shown at rest.
    std::vector<Push> pushes;
    Ids<Room> pushed;
    for (const Push& push : again.pushes) {
        const Room* room = level.rooms().at((push.from + push.by).centre());
        if (room && room->bounds() == push.from + push.by && pushed.insert(room->id).second)
            pushes.push_back(push);
    }
    if (pushes.empty()) {
        Q_EMIT workspace_.said(tr("Only rooms that the scatter style made from this recipe were jostled."));
        return;
    }
    for (const Room& room : level.rooms().all())
        if (!pushed.contains(room.id))
            pushes.push_back({room.bounds(), {}});
    replay_->play(std::move(pushes));
}

} // namespace undercroft
