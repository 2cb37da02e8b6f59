#include "edit/mixtures.h"
#include "generate/generate.h"
#include "layout/islands.h"
#include "layout/jostle.h"
#include "layout/rejoin.h"
#include "model/floor.h"
#include "model/patch.h"
#include "support/testing.h"

namespace undercroft {

class JostleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void contentsAndHallwaysFollow() {
        Level level = drawn({"aaa   bbb", //
                             "a@a+.*b>b", //
                             "aaa   bbb"});
        moveRooms(level, {RoomId("b")}, Motion::by({4, 8}));
        VERIFY_NO_FAULT(faultInLayout(level));
        QCOMPARE(firstItem(level, "exit")->at, (Cell{11, 9}));
        QCOMPARE(level[DoorId("d1")].hallway, HallwayId("h1"));
    }

    void roomsInTheWayAreJostledAsideByTheLeastThatWillDo() {
        Level level = roomsAt({{0, 0, 5, 5}, {10, 0, 5, 5}, {16, 0, 5, 5}});
        moveRooms(level, {RoomId("a")}, Motion::by({6, 0}));
        QCOMPARE(level[RoomId("a")].area, Area({6, 0, 5, 5}));
        QCOMPARE(level[RoomId("b")].area, Area({12, 0, 5, 5}));
        QCOMPARE(level[RoomId("c")].area, Area({18, 0, 5, 5}));
    }

    void aPinnedRoomStandsItsGround() {
        Level level = roomsAt({{0, 0, 5, 5}, {10, 0, 5, 5}});
        level.change(RoomId("b"), [](Room& room) { room.pinned = true; });
        QVERIFY(moveRooms(level, {RoomId("a")}, Motion::by({10, 4})).shift == (Offset{10, 6}));
        QCOMPARE(level[RoomId("b")].area, Area({10, 0, 5, 5}));
    }

    void aOneWayDoorStillLeadsTheSameWayWhenItsRoomGoesRound() {
        Level level = drawn({"aaa   bbb", //
                             "aaa.}.bbb", //
                             "aaa   bbb"});
        moveRooms(level, {RoomId("b")}, Motion::by({-14, 0}));
        QCOMPARE(level[DoorId("d1")].dir, Direction::West);
    }

    void aKeyInAHallwayStaysOnItsSideOfTheLock() {
        Level level = drawn({"aaa     bbb", //
                             "aaa.K.R.bbb", //
                             "aaa     bbb"});
        moveRooms(level, {RoomId("b")}, Motion::by({-4, 0}));
        VERIFY_NO_FAULT(faultIn(level));
        QVERIFY(floodFrom(level, {0, 0}, &Door::isGate).contains(firstItem(level, "key")->at));
    }

    void aHallwayWithNoWayBreaksAndHealsWithItsDoor() {
        Level level = drawn({"aaa   bbb", //
                             "aaa}..bbb", //
                             "aaa   bbb"});
        level.put(Room{
            .id = RoomId("ring"), .area = Area({20, -4, 11, 11}) - Area({23, -1, 5, 5}), .pinned = true});
        moveRooms(level, {RoomId("b")}, Motion::by({18, 0}));
        QVERIFY(level[HallwayId("h1")].broken());
        moveRooms(level, {RoomId("b")}, Motion::by({-24, 10}));
        QVERIFY(!level[HallwayId("h1")].broken());
        QCOMPARE(level[DoorId("d1")].dir, Direction::South);
    }

    void anItemFindsFloorThoughTheRoomAtItsEndIsFull() {
        Level level = drawn({"aaa         ", "aaa......*b@", "aaa         "});
        level.put(Item{.id = ItemId("filler"), .kind = Word("gold"), .at = {10, 1}});
        level.put(Door{.id = DoorId("d"), .hallway = HallwayId("h1"), .box = Box(Cell{3, 1})});
        moveRooms(level, {RoomId("a")}, Motion::by({6, 0}));
        QCOMPARE(level[HallwayId("h1")].area.cellCount(), 1);
        VERIFY_NO_FAULT(faultIn(level));
    }

    void aPastedHallwayKeepsItsItemsOffTheRoomThatItLandsOn() {
        Level level = drawn({"aaa", "a@a", "aaa"});
        const Level piece = drawn({"aaa       bbb", "aaa...*...bbb", "aaa       bbb"});
        Random ids{"ids"};
        paste(level, piece, {1, 1}, Joining::None, ids);
        VERIFY_NO_FAULT(faultIn(level));
        QCOMPARE(firstItem(level, "start")->at, (Cell{1, 1}));
        QVERIFY(level.hallways().at(firstItem(level, "gold")->at));
    }

    void aCrowdThatWouldBuryAnotherGoesBesideIt() {
        Level level = generate({.seed = "crowd", .rooms = 300});
        const Level before = level;
        Random ids{"ids"};
        const Selection pasted =
            paste(level, copyOf(before, everythingIn(before)), {}, Joining::ToNearest, ids);
        QCOMPARE(pasted.of<Room>().size(), 300U);
        for (const Room& room : before.rooms().all())
            QCOMPARE(level[room.id].area, room.area);
        VERIFY_NO_FAULT(faultInLayout(level));
    }

    void inALargeLevelANeighbourTakesOverFromABrokenHallway() {
        Level level = generate({.seed = "far", .rooms = 3'000, .loops = 0});
        const RoomList rooms(level);
        const auto islands = [&] { return findIslands(level, rooms, IslandsBy::Hallways).count; };
        const Level before = level;
        const auto hallways = before.hallways().all();
        const Hallway& cut = *std::ranges::find_if(
            hallways, [&](const Hallway& hallway) { return before.doorsOf(hallway.id).empty(); });
        level.change(cut.id, [](Hallway& hallway) { hallway.area = {}; });
        QCOMPARE(islands(), 2);
        rejoin(level, before);
        QCOMPARE(islands(), 1);
        QCOMPARE(level.hallways().size(), before.hallways().size() + 1);
    }

    void distantThingsStayAsTheyAre() {
        Level level = generate({.seed = "far", .rooms = 400});
        const Level before = level;
        const Room room = before.rooms().all().front();
        moveRooms(level, {room.id}, Motion::by({3, 2}));
        const Patch patch(before, level);
        QVERIFY(!patch.empty());
        for (const Change<Hallway>& change : patch.changes<Hallway>())
            QVERIFY(stepsBetween(change.before->bounds(), room.bounds()) < 40);
    }

    void randomDragsKeepTheLevelWholeAndNoGateIsBypassed() {
        for (int seed = 0; seed < 25; ++seed) {
            Random random{"drags", std::to_string(seed)};
            Level level = generate({.seed = std::to_string(seed),
                                    .rooms = 14,
                                    .loops = 0,
                                    .hallwayWidth = 1 + seed % 2,
                                    .locks = 0,
                                    .secrets = 0});
            const DoorId gate = level.doors().all().front().id;
            level.change(gate, [](Door& door) { door.kind = DoorKind::Secret; });
            const Hallway gated = level[level[gate].hallway];
            const Level first = level;
            const RoomList rooms(first);
            for (int drag = 0; drag < 12; ++drag) {
                const Level before = level;
                moveRooms(level, {rooms[random.between(0, rooms.size() - 1)].id},
                          Motion::by({random.between(-14, 14), random.between(-14, 14)}));
                rejoin(level, before);
                VERIFY_NO_FAULT(faultIn(level));
                QCOMPARE(level.items().size(), first.items().size());
                QCOMPARE(level[gate].hallway, gated.id);
                QVERIFY(!floodFrom(level, level[gated.from].area.centre(), &Door::isGate)
                             .contains(level[gated.to].area.centre()));
            }
        }
    }
};

UNDERCROFT_TEST(JostleTest);

} // namespace undercroft

#include "jostle_test.moc"
