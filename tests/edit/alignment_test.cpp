#include "edit/alignment.h"
#include "edit/pins.h"
#include "edit/refused.h"
#include "generate/generate.h"
#include "layout/rejoin.h"
#include "model/contents.h"
#include "support/testing.h"

namespace undercroft {

class AlignmentTest : public QObject {
    Q_OBJECT

    static Ids<Room> allRoomsOf(const Level& level) { return everythingIn(level).of<Room>(); }

private Q_SLOTS:
    void roomsThatAreClearOfEachOtherOnlyMoveOntoTheLine() {
        Level level = roomsAt({{0, 0, 5, 5}, {9, 6, 3, 3}, {4, 20, 8, 4}});
        alignRooms(level, allRoomsOf(level), Alignment::Right);
        QCOMPARE(level[RoomId("a")].area, Area({7, 0, 5, 5}));
        QCOMPARE(level[RoomId("b")].area, Area({9, 6, 3, 3}));
        QCOMPARE(level[RoomId("c")].area, Area({4, 20, 8, 4}));
    }

    void roomsThatWouldCollideSpreadBothWaysInTheirOrder() {
        Level level = roomsAt({{1, 0, 5, 5}, {0, 10, 5, 5}, {2, 20, 5, 5}});
        alignRooms(level, allRoomsOf(level), Alignment::Top);
        QCOMPARE(level[RoomId("b")].area, Area({-5, 0, 5, 5}));
        QCOMPARE(level[RoomId("a")].area, Area({1, 0, 5, 5}));
        QCOMPARE(level[RoomId("c")].area, Area({7, 0, 5, 5}));
    }

    void aRoomSlidesTheShorterWayPastAPinnedOne() {
        for (const auto& [from, to] : {std::pair(1, -4), std::pair(6, 11)}) {
            Level level = roomsAt({{0, 0, 10, 10}, {20, from, 3, 3}});
            claim(level, RoomId("a"));
            lineUpRooms(level, {RoomId("b")}, Alignment::Left, 2);
            QCOMPARE(level[RoomId("a")].area, Area({0, 0, 10, 10}));
            QCOMPARE(level[RoomId("b")].area, Area({2, to, 3, 3}));
        }
    }

    void aLinePastTheEdgeOfTheWorldIsRefused() {
        Level level = roomsAt({{0, 0, 5, 5}});
        QVERIFY_THROWS_EXCEPTION(Refused,
                                 lineUpRooms(level, {RoomId("a")}, Alignment::Left, limits::coordinate));
    }

    void anyRoomsEndOnTheLineAndNothingIsLost() {
        for (int seed = 0; seed < 12; ++seed) {
            const Level before = generate({.seed = std::to_string(seed), .rooms = 12});
            Level level = before;
            Random random{"aligning", std::to_string(seed)};
            Ids<Room> rooms;
            for (const Room& room : before.rooms().all()) {
                if (random.chance(50))
                    rooms.insert(room.id);
                else if (random.chance(40))
                    claim(level, room.id);
            }
            const Level pinned = level;
            lineUpRooms(level, rooms, Alignment::Bottom, 3);
            rejoin(level, pinned);
            VERIFY_NO_FAULT(faultIn(level));
            QCOMPARE(level.items().size(), before.items().size());
            for (const Room& room : pinned.rooms().all()) {
                if (rooms.contains(room.id))
                    QCOMPARE(level[room.id].bounds().bottom(), 3);
                else if (room.pinned)
                    QCOMPARE(level[room.id].area, room.area);
            }
        }
    }
};

UNDERCROFT_TEST(AlignmentTest);

} // namespace undercroft

#include "alignment_test.moc"
