#include "check/check.h"
#include "formats/files.h"
#include "layout/jostle.h"
#include "model/floor.h"
#include "support/testing.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace undercroft {

class WatabouTest : public QObject {
    Q_OBJECT

    QString fixture_ = UNDERCROFT_SOURCE "/tests/fixtures/one-page-dungeon.json";

private Q_SLOTS:
    void corridorsBecomeHallwaysAndJunctions() {
        const Level level = Files::open(fixture_).level;
        QCOMPARE(roomCount(level), 3);
        QCOMPARE(level.rooms().at({7, 2})->kind, RoomKind::Corridor);
        QCOMPARE(level.rooms().at({10, 2})->kind, RoomKind::Corridor);
        QCOMPARE(level.hallways().at({4, 2})->area, Area({2, 2, 5, 1}));
        QCOMPARE(level.hallways().size(), 5U);
        QCOMPARE(std::ranges::count(level.hallways().all(), false, &Hallway::primary), 1);
    }

    void stairsDoorsAndNotesCarryOver() {
        const Opened opened = Files::open(fixture_);
        const Level& level = opened.level;
        QVERIFY(opened.imported);
        QCOMPARE(level.header().details.name, "Test Vault");
        QCOMPARE(firstItem(level, "start")->at, (Cell{0, 0}));
        QCOMPARE(firstItem(level, "exit")->at, (Cell{7, -5}));
        QCOMPARE(level.rooms().at({0, 0}), level.rooms().at({0, 2}));
        QCOMPARE(doorAt(level, {7, 3})->kind, DoorKind::Secret);
        QCOMPARE(doorAt(level, {6, 5})->kind, DoorKind::Arch);
        QCOMPARE(doorAt(level, {1, 4})->details->tags.at(0), "portcullis");
        const Room& rotunda = *level.rooms().at({3, 7});
        QCOMPARE(rotunda.number, 2);
        QCOMPARE(rotunda.details->notes, "A bronze key on a hook.");
        QCOMPARE(rotunda.details->tags.at(0), "rotunda");
    }

    void theFloorIsExactlyTheRectsAndEveryRoomCanBeDragged_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("fixture") << fixture_;
        for (const QFileInfo& sample :
             QDir(UNDERCROFT_SOURCE "/../shared/data/watabou").entryInfoList({"*.json"}))
            QTest::newRow(qPrintable(sample.fileName())) << sample.filePath();
    }
    void theFloorIsExactlyTheRectsAndEveryRoomCanBeDragged() {
        QFETCH(const QString, path);
        std::vector<Box> rects;
        for (const auto& rect : QJsonDocument::fromJson(contentsOf(path))["rects"].toArray()) {
            const QJsonObject box = rect.toObject();
            rects.emplace_back(box["x"].toInt(), box["y"].toInt(), box["w"].toInt(), box["h"].toInt());
        }
        const Level level = Files::open(path).level;
        QCOMPARE(Area(floorBoxes(level, limits::world())), Area(rects));
        VERIFY_NO_FAULT(faultIn(level));
        QVERIFY(firstItem(level, "start") && firstItem(level, "exit"));
        for (const Room& room : level.rooms().all()) {
            Level dragged = level;
            moveRooms(dragged, {room.id}, Motion::by({5, -3}));
            VERIFY_NO_FAULT(faultIn(dragged));
        }
    }

    void theGateIsLockedAndItsKeyLiesWhereTheNoteSays() {
        const Level level = Files::open(fixture_).level;
        QCOMPARE(doorAt(level, {7, 1})->kind, DoorKind::Locked);
        QCOMPARE(firstItem(level, "key")->key, doorAt(level, {7, 1})->key);
        QCOMPARE(level.rooms().at(firstItem(level, "key")->at)->number, 2);
        QCOMPARE(check(level).findings.verdict, Verdict::Sound);
    }

    void columnsAreDecorAndWaterIsClippedToTheFloor() {
        const Level level = Files::open(fixture_).level;
        QCOMPARE(level.items().at({2, 6})->kind.text(), "column");
        QCOMPARE(level.terrain().at({3, 8})->area, Area({3, 8, 1, 2}));
    }
};

UNDERCROFT_TEST(WatabouTest);

} // namespace undercroft

#include "watabou_test.moc"
