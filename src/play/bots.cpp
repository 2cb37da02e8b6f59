#include "play/bots.h"

#include "base/parallel.h"
#include "model/catalogue.h"

#include <mutex>

namespace undercroft {
namespace {

/// Plays one game to its end, and calls `after(game, action)` for each action.
template <class After>
Game playOut(const BotRun& run, const std::shared_ptr<const Stage>& stage, const Walk& start, After after) {
    const int mostTurns = 2'000 + stage->board().size();
    Game game(stage, start, run.seed);
    Bot bot(run.temper, stage->board(), run.seed);
    for (int i = 0; i < mostTurns && !game.isOver(); ++i) {
        const std::optional<Action> action = bot.choose(game);
        if (!action)
            break;
        game.act(*action);
        after(game, *action);
    }
    return game;
}

void count(BotTotals& totals, const BotRun& run, const std::vector<int>& health) {
    ++totals.games;
    totals.wins += run.ending == Ending::Won ? 1 : 0;
    totals.deaths += run.ending == Ending::Died ? 1 : 0;
    totals.turns += run.turns;
    totals.damage += run.damage;
    for (int i = 0; i < BotTotals::samples; ++i)
        totals.health[i] += health[(health.size() - 1) * i / (BotTotals::samples - 1)];
}

} // namespace

bool Bot::wants(const Game& game, Spot spot) const {
    const Board& board = game.board();
    const Walk& walk = game.walk();
    if (!game.wasSeen(spot))
        return true;
    if (!board.has(spot, mark::item) || spot == walk.spot)
        return false;
    const bool hurt = game.health() * 3 < game.stage().player().health * 2;
    const Piece* prop = game.stage().propAt(spot);
    if (!board.has(spot, mark::goal | mark::chest))
        return prop && temper_ != Temper::Rusher &&
               (prop->attributes.heal.most > 0 ? hurt
                                               : prop->attributes.isLoot() && temper_ == Temper::Explorer) &&
               !walk.taken.contains(prop->item->id);
    return board.level().items().any(Box(board.cellOf(spot)), [&](const Item& item) {
        if (item.kind == kinds::exit)
            return (temper_ != Temper::Explorer || sawAll_) &&
                   (item.key.empty() || walk.keys.contains(item.key));
        if (item.kind == kinds::chest)
            return (temper_ != Temper::Rusher || sawAll_) && !walk.openChests.contains(item.id);
        return item.kind == kinds::key && isShowing(board.level(), walk, item);
    });
}

/// A desperate bot searches the walls, and so finds secret doors.
bool Bot::plan(const Game& game, bool desperate) {
    const Board& board = game.board();
    const auto isExit = [](const Item& item) { return item.kind == kinds::exit; };
    const auto mayStep = [&](Spot from, Spot to, Direction direction) {
        if (temper_ == Temper::Explorer && !sawAll_ && board.has(to, mark::goal) &&
            board.level().items().any(Box(board.cellOf(to)), isExit))
            return false;
        if (!board.has(to, mark::gate) && !board.has(from, mark::gate))
            return true;
        return !obstacleTo(board, game.walk(), from, direction) && (desperate || !game.isHiddenDoor(to));
    };
    const auto isGoal = [&](Spot spot) { return wants(game, goal_ = spot); };
    finder_.lookFirst(directions[random_.between(0, 3)]);
    way_ = finder_.find(game.walk().spot, isGoal, mark::gate | mark::goal, mayStep).value_or(Moves());
    std::ranges::reverse(way_);
    stepsOnPlan_ = 0;
    return !way_.empty();
}

std::optional<Action> Bot::choose(const Game& game) {
    constexpr int leastStepsOnPlan = 4;
    const Board& board = game.board();
    const Spot here = game.walk().spot;
    if (temper_ != Temper::Rusher && game.isHunted())
        for (const Direction direction : directions)
            if (game.monsterAt(board.next(here, direction)) &&
                !obstacleTo(board, game.walk(), here, direction))
                return direction;
    const bool onTrap = game.stage().propAt(here) && game.stage().propAt(here)->attributes.isTrap();
    const bool canPause = temper_ == Temper::Cautious && !game.isHunted() && !onTrap;
    if (canPause && game.stage().restTurns() > 0 && game.health() * 2 < game.stage().player().health)
        return Action();

    if (here == expected_ && !way_.empty())
        way_.pop_back();
    if (way_.empty() || (++stepsOnPlan_ >= leastStepsOnPlan && !wants(game, goal_))) {
        if (!plan(game, false) && (std::exchange(sawAll_, true) || !plan(game, false)) && !plan(game, true))
            return std::nullopt;
    }
    expected_ = board.next(here, way_.back());
    const Piece* trap = game.stage().propAt(expected_);
    if (canPause && trap && trap->attributes.isTrap() && trap->attributes.period > 0 &&
        game.isRaised(*trap, 1))
        return Action();
    return way_.back();
}

BotResults runBots(const Level& level, int games, const std::string& seed, Cancel cancel,
                   std::atomic<int>* progress) {
    BotResults results{.stage = std::make_shared<Stage>(level), .runs = std::vector<BotRun>(games)};
    const Board& board = results.stage->board();
    const Walk start = beginWalk(board).value();
    results.visits.resize(board.size());
    results.deaths.resize(board.size());
    std::mutex guard;
    parallelFor(games, 0, [&](int index) {
        BotRun& run = results.runs[index] = {static_cast<Temper>(index % temperNames.size()),
                                             seed + '/' + std::to_string(index + 1)};
        std::vector<Spot> trail{start.spot};
        std::vector<int> health{results.stage->player().health};
        const Game game = playOut(run, results.stage, start, [&](const Game& now, Action /*action*/) {
            cancel.check();
            if (now.walk().spot != trail.back())
                trail.push_back(now.walk().spot);
            health.push_back(now.health());
        });
        if (game.isOver())
            run.ending = game.walk().won ? Ending::Won : Ending::Died;
        run.turns = game.turns();
        run.damage = game.damageTaken();

        const std::scoped_lock lock(guard);
        count(results.all, run, health);
        count(results.byTemper[static_cast<int>(run.temper)], run, health);
        for (const Spot spot : trail)
            ++results.visits[spot];
        results.deaths[trail.back()] += run.ending == Ending::Died ? 1 : 0;
        if (progress)
            ++*progress;
    });
    for (const Room& room : level.rooms().all()) {
        bool visited = false;
        for (const Box& box : room.area.boxes())
            board.forEachSpot(
                box, [&](Cell /*cell*/, Spot spot) { visited = visited || results.visits[spot] > 0; });
        if (!visited)
            results.neverVisited.push_back(room.id);
    }
    return results;
}

std::vector<Action> actionsOf(const BotRun& run, const std::shared_ptr<const Stage>& stage) {
    std::vector<Action> actions;
    playOut(run, stage, beginWalk(stage->board()).value(),
            [&](const Game& /*game*/, Action action) { actions.push_back(action); });
    return actions;
}

} // namespace undercroft
