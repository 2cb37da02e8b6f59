#include "rules/walk.h"
#include "support/testing.h"

namespace undercroft {

class WalkTest : public QObject {
    Q_OBJECT

    static Walk after(const Level& level, std::string_view moves) {
        const Board board(level);
        Walk walk = beginWalk(board).value();
        for (const char move : moves)
            step(board, walk, directions.at(std::string_view("nesw").find(move)));
        return walk;
    }

private Q_SLOTS:
    void wallsAndPillarsStop() {
        const Level level = drawn({"a@Oa"});
        QCOMPARE(after(level, "nse").at, (Cell{1, 0}));
        QCOMPARE(after(level, "nse").moves, 0);
    }

    void roomsAndHallwaysAreAllJustFloor() {
        const Level level = drawn({"a@.+.b>b"});
        QVERIFY(!after(level, "eeee").won);
        QVERIFY(after(level, "eeeee").won);
        QCOMPARE(after(level, "eeeeeee").at, (Cell{6, 0}));
    }

    void aNamedKeyIsKept() {
        const Level level = drawn({"Ka@RbRc"});
        QCOMPARE(after(level, "eee").at, (Cell{2, 0}));
        QCOMPARE(after(level, "wweeeeee").at, (Cell{6, 0}));
    }

    void aSmallKeyIsSpentOnOneLockWhichStaysOpen() {
        const Level level = drawn({"Sa@MbMc"});
        QCOMPARE(after(level, "wweeeeee").at, (Cell{4, 0}));
        QCOMPARE(after(level, "wweeeewwwweeeeee").at, (Cell{4, 0}));
    }

    void aOneWayDoorIsEnteredAndLeftOneWay() {
        const Level level = drawn({"a@}bb"});
        QCOMPARE(after(level, "ew").at, (Cell{2, 0}));
        QCOMPARE(after(level, "eew").at, (Cell{3, 0}));
    }

    void aChestTakesAMoveToOpenAndThenShowsWhatItHolds() {
        Level level = drawn({"a@$a"});
        level.put(Item{.id = ItemId("loot"), .kind = Word("key"), .at = {2, 0}, .key = Word("red")});
        QVERIFY(!isShowing(level, after(level, ""), level[ItemId("loot")]));
        QCOMPARE(after(level, "e").at, (Cell{1, 0}));
        QVERIFY(isShowing(level, after(level, "e"), level[ItemId("loot")]));
        QVERIFY(after(level, "ee").keys.contains(Word("red")));
    }

    void anExitWithoutItsKeyIsFloor() {
        Level level = drawn({"a@>aK"});
        level.change(ItemId("i2"), [](Item& exit) { exit.key = Word("red"); });
        QVERIFY(!after(level, "eee").won);
        QVERIFY(after(level, "eeeww").won);
    }
};

UNDERCROFT_TEST(WalkTest);

} // namespace undercroft

#include "walk_test.moc"
