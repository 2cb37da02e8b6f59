#include "check/check.h"
#include "edit/pins.h"
#include "generate/generate.h"
#include "generate/seed_search.h"
#include "generate/seeds.h"
#include "model/catalogue.h"
#include "model/contents.h"
#include "model/floor.h"
#include "support/seed_catalogue.h"
#include "support/testing.h"

namespace undercroft {

class GenerateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLevelIsCompleteAndWellMade() {
        Random random{"recipes"};
        for (int seed = 0; seed < 160; ++seed) {
            const Recipe recipe{.seed = std::to_string(seed),
                                .style = std::string(styles.at(seed % styles.size())),
                                .rooms = seed < 24 ? 2 + seed / 4 : random.between(2, 40),
                                .density = random.between(0, 100),
                                .loops = random.between(0, 60),
                                .maxGap = random.between(0, 12),
                                .hallwayWidth = seed % 3 == 0 ? random.between(2, 5) : 1,
                                .depth = random.between(1, 8)};
            const Level level = generate(recipe);
            QCOMPARE(roomCount(level), recipe.rooms);
            VERIFY_NO_FAULT(faultInLayout(level));
            VERIFY_NO_FAULT(faultInPlay(level));
            const Room* start = level.rooms().at(firstItem(level, "start")->at);
            QCOMPARE(start->number, 1);
            QVERIFY(level.rooms().at(firstItem(level, "exit")->at) != start);
            QVERIFY(std::ranges::all_of(itemsOn(level, start->area),
                                        [](const Item* item) { return item->zone.empty(); }));
        }
    }

    void everyLockThatIsAskedForIsThereAndGuardsSomething() {
        for (int seed = 0; seed < 60; ++seed) {
            const Level level = generate({.seed = std::to_string(seed),
                                          .style = std::string(styles.at(seed % 4)),
                                          .loops = 50,
                                          .locks = seed % 7});
            std::set<Word> names = keyNamesIn(level);
            names.erase(Word("small"));
            QCOMPARE(std::ssize(names), seed % 7);
            VERIFY_NO_FAULT(faultInPlay(level));
        }
    }

    void theMapStaysWithinItsBounds() {
        for (const std::string_view style : styles) {
            const Box bounds =
                floorBounds(
                    generate({.style = std::string(style), .rooms = 14, .mapWidth = 70, .mapHeight = 30}))
                    .grown(1);
            QVERIFY2(bounds.width() <= 70 && bounds.height() <= 30, std::string(style).c_str());
        }
    }

    void whatIsPinnedStaysExactlyAndTheResultIsSound() {
        for (int seed = 0; seed < 80; ++seed) {
            Random random{"pins", std::to_string(seed)};
            Level level = generate(
                {.seed = std::to_string(seed), .style = std::string(styles.at(seed % 4)), .locks = 3});
            const int share = random.between(5, 60);
            for (const Level unpinned = level; const Room& room : unpinned.rooms().all())
                if (random.chance(share))
                    claim(level, room.id);
            const Level result = regenerate(withSeed(level, "again")).level;
            QCOMPARE(roomCount(result), 25);
            for (const Room& room : level.rooms().all())
                if (room.pinned)
                    QVERIFY(result[room.id] == room && contentsOf(result, room) == contentsOf(level, room));
            pinnedPartOf(level).hallways().forEachIn(
                limits::world(), [&](const Hallway& hallway) { QVERIFY(result[hallway.id] == hallway); });
            VERIFY_NO_FAULT(faultIn(result));
            QCOMPARE(check(result).findings.verdict, Verdict::Sound);
        }
    }

    void aSetPieceIsBuiltIn() {
        const Level shrine = drawn({"aaaaa", "aOaOa", "aa$aa", "aaaaa"});
        const Level level =
            generate({.rooms = 10, .setPieces = {{"shrine", std::make_shared<Level>(shrine)}}});
        QCOMPARE(roomCount(level), 10);
        QCOMPARE(std::ranges::count_if(
                     level.items().all(),
                     [](const Item& item) { return item.zone.empty() && item.kind == "pillar"; }),
                 2);
        QVERIFY(!hasHandWork(level));
        VERIFY_NO_FAULT(faultInPlay(level));
    }

    void theCatalogueOfSeedsHasNotChanged() {
        QCOMPARE(QString::fromStdString(seedCatalogue()),
                 QString(contentsOf(UNDERCROFT_SOURCE "/tests/fixtures/seeds.txt")));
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
        QVERIFY_THROWS_EXCEPTION(Impossible, generate({.rooms = 3, .locks = 9}));
        QVERIFY_THROWS_EXCEPTION(Impossible, generate({.mapWidth = 12, .mapHeight = 12}));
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
