#include "layout/adjacency.h"
#include "layout/connect.h"
#include "layout/islands.h"
#include "model/floor.h"
#include "support/testing.h"

namespace undercroft {

class ConnectTest : public QObject {
    Q_OBJECT

    static int islandCount(const Level& level) {
        return findIslands(level, RoomList(level), IslandsBy::Hallways).count;
    }

private Q_SLOTS:
    void theKnownHallwayIsCentredOnTheOverlap() {
        Level level = roomsAt({{100, 100, 101, 101}, {210, 125, 101, 51}});
        level.editHeader().recipe.hallwayWidth = 9;
        recompute(level);
        QCOMPARE(level.hallways().all().front().area, Area({201, 146, 9, 9}));

        level = roomsAt({{100, 100, 101, 101}, {125, 210, 51, 101}});
        level.editHeader().recipe.hallwayWidth = 9;
        recompute(level);
        QCOMPARE(level.hallways().all().front().area, Area({146, 201, 9, 9}));
    }

    void adjacencyNeedsBothNearnessAndOverlap() {
        const auto adjacent = [](const Box& other) {
            return !facings(Area({0, 0, 5, 5}), Area(other), 9, 2).empty();
        };
        QVERIFY(adjacent({14, 0, 5, 5}));
        QVERIFY(!adjacent({15, 0, 5, 5}));
        QVERIFY(adjacent({-8, 3, 5, 5}));
        QVERIFY(!adjacent({-8, 4, 5, 5}));
        QVERIFY(!adjacent({5, 5, 5, 5}));
    }

    void roomsOneWallApartShareJustThatCell() {
        Level level = roomsAt({{0, 0, 5, 5}, {6, 0, 5, 5}});
        recompute(level);
        QCOMPARE(level.hallways().all().front().area, Area({5, 2, 1, 1}));
        QCOMPARE(level.doors().size(), 1U);
    }

    void roomsAtTheEndsOfTheWorldAreJoined() {
        Level level = roomsAt({{-1'000'000, -1'000'000, 5, 5}, {999'990, 999'990, 5, 5}});
        recompute(level);
        QCOMPARE(islandCount(level), 1);
        QCOMPARE(level.hallways().all().front().area.boxes().size(), 2U);
    }

    void bareRoomsAlwaysEndUpAsOneIslandAndNeverMove() {
        Random random{"bare"};
        for (int round = 0; round < 300; ++round) {
            Level level;
            level.editHeader().recipe.hallwayWidth = random.chance(50) ? 1 : random.between(2, 6);
            level.editHeader().recipe.maxGap = random.between(0, 9);
            const int spread = random.between(6, 40);
            const int walls = random.between(0, 1);
            for (int i = 0; i < 40; ++i) {
                const Box box{random.between(0, spread), random.between(0, spread), random.between(1, 6),
                              random.between(1, 6)};
                if (!level.rooms().any(box.grown(walls)))
                    level.put(Room{.id = level.freshId<Room>(random), .area = Area(box)});
            }
            const Level bare = level;
            recompute(level);
            VERIFY_NO_FAULT(faultIn(level));
            QVERIFY(Area(floorBoxes(level, limits::world())).inOnePiece());
            QVERIFY(std::ranges::equal(level.rooms().all(), bare.rooms().all()));
            const QString once = saved(level);
            recompute(level);
            QCOMPARE(saved(level), once);
        }
    }

    void onlyMisfitsAreReroutedAndTheyKeepTheirLock() {
        Level level = drawn({"aaa   bbb   ccc", //
                             "aaa...bbbR..ccc", //
                             "aaa   bbb   ccc"});
        const Hallway untouched = level[HallwayId("h1")];
        level.change(RoomId("c"), [](Room& room) { room.area = room.area + Offset{3, 9}; });
        recompute(level);
        VERIFY_NO_FAULT(faultInLayout(level));
        QVERIFY(level[HallwayId("h1")] == untouched);
        QCOMPARE(level.hallways().size(), 2U);
        QVERIFY(!floodFrom(level, {0, 0}, &Door::isGate).contains(level[RoomId("c")].area.centre()));
    }

    void aBrokenLockedHallwayIsNotBypassed() {
        // Room b is walled in by a ring that no hallway can pass.
        Level level = roomsAt({{0, 0, 3, 3}, {12, 2, 3, 3}});
        level.put(Room{.id = RoomId("ring"), .area = Area({8, -2, 11, 11}) - Area({11, 1, 5, 5})});
        level.put(Hallway{.id = HallwayId("h"), .from = RoomId("a"), .to = RoomId("b")});
        level.put(Door{.id = DoorId("d"),
                       .hallway = HallwayId("h"),
                       .box = Box({1, 1}),
                       .kind = DoorKind::Locked,
                       .key = Word("red")});
        recompute(level);
        QVERIFY(level[HallwayId("h")].broken());
        QCOMPARE(level[DoorId("d")].key.text(), "red");
        QVERIFY(!floodFrom(level, {0, 0}).contains({13, 3}));
    }

    void aDeletedHallwayStaysDeleted() {
        Level level = roomsAt({{0, 0, 5, 5}, {8, 0, 5, 5}});
        level.editHeader().keptApart.emplace(RoomId("b"), RoomId("a"));
        recompute(level);
        QCOMPARE(islandCount(level), 2);
        QCOMPARE(findIslands(level, RoomList(level), IslandsBy::Adjacency).count, 1);
    }
};

UNDERCROFT_TEST(ConnectTest);

} // namespace undercroft

#include "connect_test.moc"
