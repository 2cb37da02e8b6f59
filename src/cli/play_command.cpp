#include "cli/commands.h"
#include "formats/json_writer.h"
#include "play/bots.h"
#include "text/messages.h"
#include "text/names.h"

#include <cmath>

namespace undercroft {

using namespace Qt::StringLiterals;

namespace {

std::vector<Action> toActions(const QString& moves) {
    std::vector<Action> actions;
    for (const QChar letter : moves.toLower()) {
        if (const qsizetype index = u"nesw"_s.indexOf(letter); index >= 0)
            actions.emplace_back(directions.at(index));
        else if (letter == u'.')
            actions.emplace_back();
        else if (!letter.isSpace() && letter != u',')
            throw UsageError(
                Commands::tr("A move is n, e, s or w, or a full stop to wait, not “%1”.").arg(letter));
    }
    return actions;
}

QString gameAsJson(const Game& game) {
    JsonWriter out;
    out.object([&] {
        out.field("at", game.walk().at);
        out.field("won", game.walk().won);
        out.field("dead", game.health() <= 0);
        out.field("turns", game.turns());
        out.field("health", game.health());
        out.field("gold", game.gold());
        out.field("kills", game.kills());
        out.key("keys");
        out.list([&] {
            for (const auto& [key, count] : game.walk().keys)
                for (int i = 0; i < count; ++i)
                    out.value(key.text());
        });
    });
    return toQString(out.take());
}

void writeTotals(JsonWriter& out, const BotTotals& totals) {
    const auto rounded = [&](std::int64_t sum) { return std::round(totals.mean(sum) * 1'000) / 1'000; };
    out.field("games", totals.games);
    out.field("wins", totals.wins);
    out.field("deaths", totals.deaths);
    out.field("win_rate", rounded(totals.wins));
    out.field("mean_turns", rounded(totals.turns));
    out.field("mean_damage", rounded(totals.damage));
    out.field("mean_health", totals.health | std::views::transform(rounded));
}

QString botsAsJson(const BotResults& results) {
    JsonWriter out;
    out.object([&] {
        writeTotals(out, results.all);
        out.field("never_visited", results.neverVisited | std::views::transform(&Word::text));
        for (std::size_t i = 0; i < temperNames.size(); ++i) {
            out.key(temperNames[i]);
            out.object([&] { writeTotals(out, results.byTemper[i]); });
        }
    });
    return toQString(out.take());
}

} // namespace

ExitStatus Commands::play(Arguments& arguments) {
    arguments.takeFile();
    arguments.takeOption("moves", tr("A string of n, e, s and w. A full stop waits a turn."), "MOVES");
    arguments.takeOption("peaceful", tr("Play with no monsters and no damage."));
    arguments.takeOption("bots", tr("Let the bots play N games, and report on those instead."), "N");
    arguments.takeOption("seed", tr("For the dice. Default: the level's own seed."), "S");
    arguments.takeOption("json", tr("Print JSON."));
    arguments.parse();
    if (arguments.has("bots") ? arguments.has("moves") || arguments.has("peaceful") : !arguments.has("moves"))
        throw UsageError(tr("Give either --moves, with or without --peaceful, or --bots."));
    const std::vector<Action> actions = toActions(arguments.text("moves"));
    const std::optional<int> games = arguments.number("bots", 1, 1'000'000);

    const auto stage = std::make_shared<const Stage>(arguments.level());
    const std::optional<Walk> walk = beginWalk(stage->board());
    if (!walk)
        throw FileError(u"%1: %2"_s.arg(arguments.files().first(), Messages::noStart()));
    const std::string seed =
        arguments.has("seed") ? arguments.text("seed").toStdString() : stage->level().recipe().seed;
    if (games) {
        const BotResults results = runBots(stage->level(), *games, seed);
        printOut(arguments.has("json") ? botsAsJson(results) : Messages::of(results));
        return ExitStatus::Fine;
    }
    Game game(stage, *walk, seed, arguments.has("peaceful") ? Switches::peaceful() : Switches());
    QStringList story;
    for (const Action action : actions)
        for (const Event& event : game.act(action))
            story << Messages::of(stage->level(), event);
    story.removeAll({});
    story << tr("At %1, %2.").arg(game.walk().at.x).arg(game.walk().at.y) + u' ' + Messages::summaryOf(game);
    printOut(arguments.has("json") ? gameAsJson(game) : story.join(u'\n'));
    return ExitStatus::Fine;
}

} // namespace undercroft
