#include "check/check.h"
#include "generate/generate.h"
#include "model/catalogue.h"
#include "play/bots.h"
#include "play/expedition.h"
#include "support/testing.h"

namespace undercroft {

class GameTest : public QObject {
    Q_OBJECT

    static Level with(Level level, const char* kind, Cell at, const Properties& properties = {}) {
        level.put(Item{.id = ItemId(kind),
                       .kind = Word(kind),
                       .at = at,
                       .details = Shared(Details{.properties = properties})});
        return level;
    }
    static Game gameOn(const Level& level, Switches switches = {}) {
        const auto stage = std::make_shared<const Stage>(level);
        return {stage, beginWalk(stage->board()).value(), "dice", switches};
    }
    static void play(Game& game, std::string_view moves) {
        for (const char move : moves)
            game.act(move == '.' ? Action() : directions.at(std::string_view("nesw").find(move)));
    }

private Q_SLOTS:
    void sightStopsAtWallsAndClosedDoorsAndIsRemembered() {
        Game game = gameOn(drawn({"a@a+bbb", "aaa bbb"}));
        const auto spot = [&](int x, int y) { return game.board().spotAt({x, y}); };
        QVERIFY(game.isInSight(spot(3, 0)) && !game.wasSeen(spot(4, 0)));
        play(game, "eeees");
        QVERIFY(game.isInSight(spot(6, 0)) && !game.isInSight(spot(1, 1)) && game.wasSeen(spot(1, 1)));
    }

    void aTorchShowsWhatLiesBeyondSight() {
        const Level level = drawn({"@aaaaaaaaaaaaa"});
        QVERIFY(!gameOn(level).wasSeen(Board(level).spotAt({11, 0})));
        QVERIFY(gameOn(with(level, "torch", {13, 0})).wasSeen(Board(level).spotAt({11, 0})));
    }

    void aSecretDoorLooksLikeWallUntilItIsWalkedInto() {
        Game game = gameOn(drawn({"a@?bb"}));
        QVERIFY(game.isHiddenDoor(game.board().spotAt({2, 0})));
        QCOMPARE(game.act(Direction::East).at(0).step.outcome, Outcome::FoundSecret);
        QVERIFY(!game.isHiddenDoor(game.board().spotAt({2, 0})));
    }

    void spikesRiseAndFallAndHurtOnceATurn() {
        Game game = gameOn(with(drawn({"@aa"}), "spikes", {1, 0}, {{"damage_min", 3}, {"damage_max", 3}}));
        std::vector<int> health;
        for (const char move : std::string("e....")) {
            play(game, {&move, 1});
            health.push_back(game.health());
        }
        QVERIFY((health == std::vector{27, 27, 27, 24, 21}));
    }

    void monstersWakeOnSightAndChaseRoundObstaclesButNotOverSpikes() {
        Game hidden = gameOn(with(drawn({"@aOaa", "aaOaa", "aaaaa"}), "goblin", {3, 0}));
        play(hidden, "...");
        QVERIFY(!hidden.isHunted());
        play(hidden, "sseee........");
        QVERIFY(hidden.damageTaken() > 0);

        Game safe = gameOn(with(with(drawn({"@aaaa"}), "goblin", {4, 0}), "spikes", {2, 0}));
        play(safe, "........");
        QCOMPARE(safe.damageTaken(), 0);
    }

    void aMonsterIsFoughtByBumpingAndItsNumbersAreTheDesigners() {
        Level level = with(drawn({"@aa"}), "ogre", {1, 0});
        level.editHeader().kinds[Word("ogre")] = {
            .id = Word("ogre"),
            .details = {.properties = {{"health", 6}, {"damage_min", 7}, {"damage_max", 7}}}};
        level.change(ItemId("i1"), [](Item& start) {
            start.details.edit().properties = {{"damage_min", 3}, {"damage_max", 3}};
        });
        Game game = gameOn(level);
        play(game, "ee");
        QVERIFY(game.kills() == 1 && game.health() == 23 && game.walk().at == Cell{});
    }

    void monstersAreStrongerDeeperDown() {
        Level level;
        const int shallow = attributesOf(level, {.kind = Word("goblin")}).health;
        level.editHeader().recipe.depth = 6;
        QVERIFY(attributesOf(level, {.kind = Word("goblin")}).health > shallow);
    }

    void poisonLingersHealthHealsAndRestRestores() {
        Game game =
            gameOn(with(with(drawn({"aa@aa"}), "spider", {3, 0}, {{"poison", 50}}), "health", {1, 0}));
        while (game.poison() == 0)
            game.act({});
        while (game.kills() == 0)
            game.act(Direction::East);
        const int health = game.health();
        play(game, ".");
        QCOMPARE(game.health(), health - 1);
        play(game, "w");
        QVERIFY(game.health() >= health && game.poison() == 0);
        play(game, std::string(400, '.'));
        QCOMPARE(game.health(), 30);
    }

    void deathEndsTheGameUnlessDamageIsOff() {
        const Level level = with(drawn({"@aa"}), "spikes", {1, 0}, {{"damage_min", 99}});
        Game game = gameOn(level);
        play(game, "ee");
        QVERIFY(game.isOver() && game.walk().at == (Cell{1, 0}));
        game = gameOn(level, Switches::peaceful());
        play(game, "ee");
        QCOMPARE(game.health(), 30);
    }

    void steppingBackGivesTheSameDiceAgain() {
        Expedition expedition(gameOn(with(drawn({"@aa"}), "ghost", {1, 0})));
        expedition.act(Direction::East);
        expedition.act(Direction::East);
        const int health = expedition.game().health();
        QVERIFY(expedition.stepBack());
        QCOMPARE(expedition.game().turns(), 1);
        expedition.act(Direction::East);
        QCOMPARE(expedition.game().health(), health);
    }

    void theProofsRouteWinsInPeacefulPlay() {
        for (int seed = 0; seed < 1'000; ++seed) {
            const Level level = generate(
                {.seed = std::to_string(seed), .style = std::string(styles.at(seed % 4)), .rooms = 12});
            const Survey survey(level);
            Game game = gameOn(level, Switches::peaceful());
            play(game, lettersOf(walkPlan(survey.regions, search(survey.regions).win.value()).moves));
            QVERIFY(game.walk().won);
        }
    }

    void theExplorerWalksRoundAnExitThatIsInItsWay() {
        const Level level = drawn({"aaaaa      bbb", "@a>aa......bb$", "aaaaa      bbb"});
        const BotResults results = runBots(level, 30, "round");
        QVERIFY(results.neverVisited.empty());
        QCOMPARE(results.all.wins, 30);
    }

    void botsRepeatThemselvesAndAnyRunCanBeReplayed() {
        const Level level = generate({.seed = "bots", .depth = 3});
        const BotResults results = runBots(level, 30, "dice");
        QCOMPARE(runBots(level, 30, "dice").visits, results.visits);
        for (const BotRun& run : results.runs) {
            Game game(results.stage, beginWalk(results.stage->board()).value(), run.seed);
            for (const Action action : actionsOf(run, results.stage))
                game.act(action);
            QVERIFY(game.isOver() && game.turns() == run.turns &&
                    game.walk().won == (run.ending == Ending::Won));
        }
    }

    void botsDoNotKnowOfSecretRooms() {
        QVERIFY((runBots(drawn({"ccc?a@a.b>b"}), 6, "dice").neverVisited == std::vector{RoomId("c")}));
    }

    void theFirstFloorIsFairAndDeeperOnesAreHarder() {
        const auto wins = [](int depth) {
            int total = 0;
            for (int seed = 0; seed < 10; ++seed)
                total +=
                    runBots(generate({.seed = std::to_string(seed), .depth = depth}), 30, "dice").all.wins;
            return total;
        };
        QVERIFY(wins(1) > 250 && wins(1) > wins(3) && wins(3) > wins(6));
    }
};

UNDERCROFT_TEST(GameTest);

} // namespace undercroft

#include "game_test.moc"
