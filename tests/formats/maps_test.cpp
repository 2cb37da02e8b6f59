#include "formats/files.h"
#include "formats/out/room_key.h"
#include "formats/out/spoilers.h"
#include "generate/generate.h"
#include "layout/jostle.h"
#include "model/floor.h"
#include "support/testing.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace undercroft {

class MapsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString path(const QString& name) const { return folder_.filePath(name); }
    QStringList write(const Level& level, const QString& name) const {
        return Files::write(level, path(name), Files::formatOf(name));
    }
    static Area floorOf(const Level& level) { return Area(floorBoxes(level, limits::world())); }

private Q_SLOTS:
    void aTypedMapGivesRoomsHallwaysAndItems() {
        const QByteArray clean = "#######\n#.@.#######\n#...+.....#\n#####.###.#\n    #.# #+###\n    ### "
                                 "#.>.#\n        #...#\n        #####\n";
        const QByteArray messy = "The Pit\r\n\r\n" +
                                 QByteArray(clean).replace("\n", "  \r\n").replace("        ", "\t") +
                                 "\r\n@ is you\r\n";
        for (const QByteArray& text : {clean, messy}) {
            writeFile(path("map.txt"), text);
            const Level level = Files::open(path("map.txt")).level;
            QCOMPARE(roomCount(level), 2);
            QCOMPARE(floorOf(level).cellCount(), 22);
            QCOMPARE(level.doors().size(), 2U);
            QCOMPARE(firstItem(level, "exit")->at, (Cell{10, 5}));
            QCOMPARE(level.header().details.name, text == clean ? "" : "The Pit");
            VERIFY_NO_FAULT(faultIn(level));
        }
    }

    void aTextExportImportsWithTheSameFloor() {
        for (int seed = 0; seed < 12; ++seed) {
            const Level level = generate({.seed = std::to_string(seed),
                                          .style = std::string(styles.at(seed % 4)),
                                          .hallwayWidth = 1 + seed % 3});
            write(level, "map.txt");
            const Level back = Files::open(path("map.txt")).level;
            QCOMPARE(floorOf(back), floorOf(level));
            VERIFY_NO_FAULT(faultIn(back));
        }
    }

    void aTitleThatQuotesAJsonKeyIsStillATextMap() {
        Level level = drawn({"a@a>a"});
        level.editHeader().details.name = R"(The "format" room)";
        write(level, "map.txt");
        QCOMPARE(floorOf(Files::open(path("map.txt")).level), floorOf(level));
    }

    void theRoomKeyTellsOfDoorsHalfwayAndOfWhatChestsHold() {
        Level level = drawn({"a@a..?..b$>"});
        level.change(DoorId("d1"), [](Door& door) { door.details.edit().notes = "Hard to find"; });
        level.put(Item{.id = ItemId("gold"), .kind = Word("gold"), .at = {9, 0}});
        QTextDocument key;
        writeRoomKey(key, level, limits::world());
        QVERIFY2(key.toPlainText().contains("Doors: Secret door (Hard to find)") &&
                     key.toPlainText().contains("Contents: Gold (in a chest)"),
                 qPrintable(key.toPlainText()));
    }

    void donjonGivesExactlyItsWalkableCells_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("fixture") << UNDERCROFT_SOURCE "/tests/fixtures/donjon.json";
        for (const QFileInfo& sample :
             QDir(UNDERCROFT_SOURCE "/../shared/data/donjon").entryInfoList({"*.json"}))
            QTest::newRow(qPrintable(sample.fileName())) << sample.filePath();
    }
    void donjonGivesExactlyItsWalkableCells() {
        QFETCH(const QString, file);
        const QJsonArray rows = QJsonDocument::fromJson(contentsOf(file))["cells"].toArray();
        std::vector<Box> walkable;
        Box(0, 0, static_cast<int>(rows[0].toArray().size()), static_cast<int>(rows.size()))
            .forEachCell([&](Cell cell) {
                if ((rows[cell.y][cell.x].toInteger() & 6) != 0)
                    walkable.emplace_back(cell);
            });
        Level level = Files::open(file).level;
        QCOMPARE(floorOf(level), Area(walkable));
        VERIFY_NO_FAULT(faultIn(level));
        moveRooms(level, {level.rooms().all().front().id}, Motion::by({-9, -12}));
        VERIFY_NO_FAULT(faultIn(level));
    }

    void donjonsDoorsNotesAndStairsAllowForItsBleed() {
        const Level level = Files::open(UNDERCROFT_SOURCE "/tests/fixtures/donjon.json").level;
        QCOMPARE(doorAt(level, {4, 2})->details->tags.at(0), "locked");
        QCOMPARE(doorAt(level, {4, 2})->details->notes, "Barred oak");
        QCOMPARE(level.rooms().at({2, 2})->details->notes, "Room features: Dust");
        QCOMPARE(firstItem(level, "exit")->at, (Cell{6, 2}));
    }

    void aCommentAboveADonjonFileChangesNothing() {
        const QString clean = UNDERCROFT_SOURCE "/tests/fixtures/donjon.json";
        writeFile(path("noted.json"), "// For Friday\n" + contentsOf(clean));
        QCOMPARE(saved(Files::open(path("noted.json")).level), saved(Files::open(clean).level));
    }

    void spacesRoundABuiltInKindChangeNothing() {
        const Level level = drawn({"@aa"});
        write(level, "spaced.undercroft");
        const QString file = path("spaced.undercroft");
        writeFile(file, contentsOf(file).replace(R"("start")", R"(" Start ")"));
        QCOMPARE(saved(Files::open(file).level), saved(level));
    }

    void thePlayersMapGivesNothingAway() {
        Level level = drawn({"a@aa.?.bb.cc", "a$aa   bb cc"});
        level.put(Item{.id = ItemId("rat"), .kind = Word("rat"), .at = {3, 1}});
        level.put(Item{.id = ItemId("trap"), .kind = Word("spikes"), .at = {2, 1}});
        const Level known = asPlayersKnowIt(level);
        QCOMPARE(floorOf(known), Area({0, 0, 4, 2}));
        QVERIFY(known.doors().empty() && known.items().size() == 2);
        QCOMPARE(floorOf(withoutSpoilers(level)), floorOf(level) - Area({5, 0, 1, 1}));
    }

    void aFixedFrameKeepsTheOriginAndSaysWhatItCuts() {
        Level level = roomsAt({{0, 0, 9, 9}});
        level.editHeader().exporting = {.frame = Box(-4, -3, 10, 20), .pixelsPerCell = 10};
        QVERIFY(write(level, "map.png").join(' ').contains("outside the frame"));
        QCOMPARE(QImage(path("map.png")).size(), QSize(100, 200));
    }

    void aPictureThatIsTooLargeIsRefusedWithAScaleThatFits() {
        Level level = roomsAt({{0, 0, 3, 3}, {3'000, 0, 3, 3}});
        QString message;
        try {
            write(level, "wide.png");
        } catch (const FileError& error) {
            message = error.message();
        }
        QVERIFY2(message.contains("At 10 it would fit") && !QFile::exists(path("wide.png")),
                 qPrintable(message));
        level.editHeader().exporting.pixelsPerCell = 10;
        write(level, "wide.png");
        QVERIFY(QFile::exists(path("wide.png")));
    }

    void aRepaintedTilesetIsKeptAndLinksNameTheExportedFile() {
        Level level = drawn({"a@a>a"});
        level.change(ItemId("i2"), [](Item& exit) {
            exit.details.edit().properties["leads_to"] = std::string("two.undercroft");
        });
        writeFile(path("undercroft-tiles.png"), "mine");
        write(level, "one.tmj");
        QCOMPARE(contentsOf(path("undercroft-tiles.png")), "mine");
        QVERIFY(contentsOf(path("one.tmj")).contains("\"two.tmj\""));
    }
};

UNDERCROFT_TEST(MapsTest);

} // namespace undercroft

#include "maps_test.moc"
