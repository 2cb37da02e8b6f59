#include "check/check.h"
#include "edit/pins.h"
#include "generate/rerolls.h"
#include "generate/seed_search.h"
#include "layout/islands.h"
#include "model/floor.h"
#include "model/patch.h"
#include "support/testing.h"

namespace undercroft {

class RerollsTest : public QObject {
    Q_OBJECT

    static Level levelOf(int seed) {
        return generate(
            {.seed = std::to_string(seed), .style = std::string(styles.at(seed % styles.size()))});
    }

private Q_SLOTS:
    void selectedRoomsAreReplacedAndTheRestStays() {
        for (int seed = 0; seed < 30; ++seed) {
            const Level level = levelOf(seed);
            Ids<Room> chosen;
            for (const Room* room :
                 level.rooms().in(Box(level.rooms().all().front().area.centre()).grown(10)))
                chosen.insert(room->id);
            const Level result = rerollRooms(level, chosen, "local").level;
            QCOMPARE(roomCount(result), 25);
            for (const Room& room : level.rooms().all())
                if (!chosen.contains(room.id))
                    QVERIFY(result[room.id] == room);
            VERIFY_NO_FAULT(faultIn(result));
            QCOMPARE(check(result).findings.verdict, Verdict::Sound);
            QVERIFY(std::ranges::count(result.items().all(), Word("small"), &Item::key) <=
                    std::ranges::count(result.doors().all(), Word("small"), &Door::key));
        }
    }

    void moreRoomsAreAddedRoundTheOld() {
        for (int seed = 0; seed < 12; ++seed) {
            const Level level = levelOf(seed);
            const Level result = addRooms(level, 7, "more").level;
            QCOMPARE(roomCount(result), 32);
            QVERIFY(std::ranges::all_of(Patch(level, result).changes<Room>(),
                                        [](const Change<Room>& change) { return !change.before.get(); }));
            QCOMPARE(check(result).count(Severity::Error), 0);
        }
    }

    void hallwaysAloneAreRerolled() {
        for (int seed = 0; seed < 20; ++seed) {
            const Level level = levelOf(seed);
            const Level result = rerollHallways(level, "other");
            const Patch patch(level, result);
            QVERIFY(patch.changes<Room>().empty() && !patch.changes<Hallway>().empty());
            VERIFY_NO_FAULT(faultIn(result));
            QCOMPARE(check(result).count(Severity::Error), 0);
        }
    }

    void locksAloneAreRerolled() {
        int changed = 0;
        for (int seed = 0; seed < 20; ++seed) {
            const Level level = levelOf(seed);
            const Level result = rerollLocks(level, "other");
            const Patch patch(level, result);
            QVERIFY(patch.changes<Room>().empty() && patch.changes<Hallway>().empty());
            changed += patch.changes<Door>().empty() ? 0 : 1;
            VERIFY_NO_FAULT(faultInPlay(result));
        }
        QVERIFY(changed > 10);
    }

    void aKeptOneWayShortcutNeverBecomesTheOnlyWay() {
        int shortcuts = 0;
        for (int seed = 0; seed < 30; ++seed) {
            const Level made = generate({.seed = std::to_string(seed), .style = "cyclic"});
            for (const Door& door : made.doors().all()) {
                if (door.kind != DoorKind::OneWay)
                    continue;
                ++shortcuts;
                Level level = made;
                claim(level, door.hallway);
                Ids<Room> all;
                for (const Room& room : level.rooms().all())
                    all.insert(room.id);
                level.editHeader().recipe.seed = "again";
                for (const Level& result : {regenerate(level).level, rerollHallways(level, "again"),
                                            rerollRooms(level, all, "again").level}) {
                    const Report report = check(result);
                    QCOMPARE(report.findings.verdict, Verdict::Sound);
                    QCOMPARE(report.count(Severity::Warning), 0);
                }
            }
        }
        QVERIFY(shortcuts > 5);
    }

    void spreadingAndCompactingLeavePinnedRoomsAlone() {
        Level level = levelOf(0);
        const RoomId pinned = level.rooms().all().front().id;
        claim(level, pinned);
        const Level before = level;
        spread(level, 30);
        const std::int64_t wide = floorBounds(level).cellCount();
        QVERIFY(wide > floorBounds(before).cellCount());
        spread(level, -30);
        QVERIFY(floorBounds(level).cellCount() < wide);
        QVERIFY(level[pinned] == before[pinned]);
        VERIFY_NO_FAULT(faultIn(level));
    }

    void theSearchMeetsTheWishesWhateverTheThreads() {
        SeedSearch request{.firstSeed = "1",
                           .count = 200,
                           .wishes = {{Measure::Solution, {150, 200}}, {Measure::Loops, {3, 99}}},
                           .best = 3,
                           .threads = 1};
        const std::vector<RankedSeed> alone = searchSeeds({}, request);
        request.threads = 5;
        QVERIFY(
            std::ranges::equal(alone, searchSeeds({}, request), {}, &RankedSeed::seed, &RankedSeed::seed));
        QCOMPARE(alone.size(), 3U);
        QVERIFY(
            (Range{150, 200}.contains(measure(generate({.seed = alone.front().seed}))[Measure::Solution])));
    }

    void aKeptHallwayGetsNoTrapsAndAKeptExitsKeyIsNotBesideTheStart() {
        Level level = drawn({"aaa                              bbb", //
                             "aaa..............................b>b", //
                             "aaa                              bbb"});
        for (const char* id : {"a", "b"})
            level.change(RoomId(id), [](Room& room) { room.pinned = true; });
        level.change(ItemId("i1"), [](Item& exit) { exit.key = Word("blue"); });
        for (int seed = 0; seed < 30; ++seed) {
            level.editHeader().recipe = {.seed = std::to_string(seed), .rooms = 7, .locks = 1};
            const Level result = regenerate(level).level;
            QVERIFY(itemsOn(result, result[HallwayId("h1")].area).empty());
            QVERIFY(result.rooms().at(firstItem(result, "key")->at) !=
                    result.rooms().at(firstItem(result, "start")->at));
        }
    }

    void aKeptShortcutBehindAKeptLockLeavesNoRoomOutOfReach() {
        for (const char* seed : {"99", "103", "106", "270"}) {
            Level level = generate({.seed = seed, .style = "cyclic", .locks = 3});
            const RoomList rooms(level);
            for (int i = 0; i < rooms.size(); i += 2)
                level.change(rooms[i].id, [](Room& room) { room.pinned = true; });
            level.editHeader().recipe.seed = "again";
            const Report report = check(regenerate(level).level);
            QCOMPARE(report.findings.verdict, Verdict::Sound);
            QCOMPARE(std::ranges::count(report.problems, Problem::Code::UnreachableRoom, &Problem::code), 0);
        }
    }
};

UNDERCROFT_TEST(RerollsTest);

} // namespace undercroft

#include "rerolls_test.moc"
