#include "generate/generate.h"
#include "model/patch.h"
#include "support/testing.h"

namespace undercroft {

class LevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void amendingLeavesCopiesAsTheyWere() {
        Level level = roomsAt({{0, 0, 5, 5}});
        const RoomId id("a");
        std::vector<Level> copies;
        for (int number = 1; number <= 6; ++number) {
            level.amend(id, [&](Room& room) { room.number = number; });
            QCOMPARE(level.rooms().at({1, 1})->number, number);
            if (number % 3 == 0)
                copies.push_back(level);
        }
        QCOMPARE(copies[0][id].number, 3);
        QCOMPARE(copies[0].rooms().at({1, 1})->number, 3);
        QCOMPARE(Patch(copies[0], copies[1]).changes<Room>().size(), 1U);
    }

    void anIdBorrowsOnlyDigitsFromItsNeighbour() {
        QCOMPARE(drawId('i', 0, Word("rxyz1234")).text(), "ixyz0000");
        QCOMPARE(drawId('i', 0, Word("r\u00e9z1234")).text(), "i00z0000");
        QCOMPARE(drawId('i', Random::max(), Word("a")).text(), "izzzzzzz");
    }

    /// Or else rooms that two git branches add would both come first or last in the file, and conflict.
    void generatedIdsAreSpreadOverAllIds() {
        for (const std::string_view style : styles) {
            const Level level = generate({.style = std::string(style), .rooms = 64});
            std::set<char> firstDigits;
            for (const Room& room : level.rooms().all())
                firstDigits.insert(room.id.text()[1]);
            QVERIFY(firstDigits.size() >= 30);
        }
    }
};

UNDERCROFT_TEST(LevelTest);

} // namespace undercroft

#include "level_test.moc"
