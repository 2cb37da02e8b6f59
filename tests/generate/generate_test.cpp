#include "generate/generate.h"
#include "generate/seeds.h"
#include "model/floor.h"
#include "support/testing.h"

namespace undercroft {

class GenerateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLevelIsCompleteAndWellMade() {
        Random random{"recipes"};
        for (int seed = 0; seed < 120; ++seed) {
            const Recipe recipe{.seed = std::to_string(seed),
                                .rooms = seed < 10 ? 2 + seed : random.between(2, 40),
                                .density = random.between(0, 100),
                                .loops = random.between(0, 60),
                                .maxGap = random.between(0, 12),
                                .hallwayWidth = seed % 3 == 0 ? random.between(2, 5) : 1};
            const Level level = generate(recipe);
            QCOMPARE(roomCount(level), recipe.rooms);
            VERIFY_NO_FAULT(faultInLayout(level));
            QCOMPARE(level.rooms().at(firstItem(level, "start")->at)->number, 1);
            QVERIFY(level.rooms().at(firstItem(level, "exit")->at)->number > recipe.rooms / 2);
            QCOMPARE(std::ranges::count(level.hallways().all(), true, &Hallway::primary), recipe.rooms - 1);
        }
    }

    void aSeedGivesOneLevel() {
        QCOMPARE(saved(generate({.seed = "crypt"})), saved(generate({.seed = "crypt"})));
        QVERIFY(floorBounds(generate({.seed = "crypt"})) != floorBounds(generate({.seed = "crypt1"})));
    }

    void loopsAreAShareOfTheRooms() {
        QCOMPARE(generate({.rooms = 100, .loops = 0}).hallways().size(), 99U);
        QCOMPARE(generate({.rooms = 100, .loops = 20}).hallways().size(), 119U);
    }

    void impossibleSettingsAreRefused() {
        QVERIFY_THROWS_EXCEPTION(Impossible, generate({.minSize = 9, .maxSize = 4}));
        QVERIFY_THROWS_EXCEPTION(Impossible, generate({.style = "baroque"}));
    }

    void seedsCountOn() {
        for (const auto& [seed, next] :
             {std::pair("41", "42"), {"99", "100"}, {"-1", "0"}, {"crypt", "crypt1"}, {"a9", "a10"}})
            QCOMPARE(nextSeed(seed), next);
    }
};

UNDERCROFT_TEST(GenerateTest);

} // namespace undercroft

#include "generate_test.moc"
