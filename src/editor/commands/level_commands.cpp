#include "editor/commands/level_commands.h"

#include "editor/waiting.h"
#include "generate/generate.h"
#include "generate/seeds.h"
#include "layout/connect.h"
#include "model/floor.h"
#include "text/messages.h"

namespace undercroft {

LevelCommands::LevelCommands(Workspace& workspace, MapView& view)
    : QObject(&workspace), workspace_(workspace), view_(view), replay_(new JostleReplay(workspace, view)) {
    Actions& actions = workspace.actions();
    actions.add({"level.regenerate", tr("Re&generate"), "Ctrl+R", "regenerate"},
                [this] { regenerateWith(workspace_.level().recipe()); });
    actions.add({"level.newSeed", tr("Regenerate with a &New Seed"), "Ctrl+Shift+R", "dice"}, [this] {
        Recipe recipe = workspace_.level().recipe();
        recipe.seed = randomSeed();
        regenerateWith(recipe);
    });
    actions.add({"level.recompute", tr("Re&compute Adjacency and Hallways"), "Ctrl+H", "connect"},
                [this] { recomputeHallways(); });
    actions.add({"level.replay", tr("Replay the &Jostling")}, [this] { replayJostling(); });
    actions.add({"level.unpinAll", tr("&Unpin All")}, [this] {
        workspace_.document().edit(tr("Unpin All"), [&](Draft& draft) {
            for (const Room& room : workspace_.document().settled().level.rooms().all())
                draft.level.change(room.id, [](Room& changed) { changed.pinned = false; });
        });
    });
}

bool LevelCommands::attempt(const QString& activity, const Recipe& recipe,
                            const std::function<void(Cancel)>& work) {
    try {
        waitFor(workspace_.window(), activity, work);
        return true;
    } catch (const Impossible& error) {
        showError(workspace_.window(), Messages::of(error, recipe));
    } catch (const Cancelled&) {
        Q_EMIT workspace_.said(tr("Cancelled. Nothing has changed."));
    }
    return false;
}

void LevelCommands::regenerateWith(const Recipe& recipe) {
    Level level = workspace_.document().settled().level;
    level.editHeader().recipe = recipe;
    Generated result;
    if (!attempt(tr("Generating…"), recipe, [&](Cancel cancel) { result = regenerate(level, cancel); }))
        return;
    workspace_.document().commit(tr("Regenerate"), {result.level, {}});
    view_.fitLevel();
    QString report = tr("Generated %n room(s).", nullptr, roomCount(result.level) - result.keptRooms);
    if (result.keptRooms > 0)
        report += u' ' + tr("Kept %n pinned room(s).", nullptr, result.keptRooms);
    Q_EMIT workspace_.said(report);
}

void LevelCommands::recomputeHallways() {
    Draft draft = workspace_.document().settled();
    if (!attempt(tr("Recomputing hallways…"), draft.level.recipe(),
                 [&](Cancel cancel) { recompute(draft.level, cancel); }))
        return;
    const auto changed = static_cast<int>(Patch(workspace_.level(), draft.level).changes<Hallway>().size());
    workspace_.document().commit(tr("Recompute Hallways"), draft);
    QString report = changed == 0 ? tr("No hallway needed to change.")
                                  : tr("Rerouted or added %n hallway(s).", nullptr, changed);
    if (const auto broken = static_cast<int>(draft.level.brokenHallways().size()); broken > 0)
        report += u' ' + tr("%n hallway(s) cannot be routed.", nullptr, broken);
    Q_EMIT workspace_.said(report);
}

void LevelCommands::replayJostling() {
    const Level level = workspace_.document().settled().level;
    Generated again;
    if (!attempt(tr("Generating…"), level.recipe(),
                 [&](Cancel cancel) { again = regenerate(level, cancel); }))
        return;
    // Rooms that the recipe does not account for are shown at rest.
    std::vector<Push> pushes;
    std::set<RoomId> pushed;
    for (const Push& push : again.pushes) {
        const Room* room = level.rooms().at((push.from + push.by).centre());
        if (room && room->bounds() == push.from + push.by && pushed.insert(room->id).second)
            pushes.push_back(push);
    }
    for (const Room& room : level.rooms().all())
        if (!pushed.contains(room.id))
            pushes.push_back({room.bounds(), {}});
    replay_->play(std::move(pushes));
}

} // namespace undercroft
