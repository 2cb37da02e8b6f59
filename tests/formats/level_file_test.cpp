#include "formats/files.h"
#include "formats/library_file.h"
#include "generate/generate.h"
#include "layout/jostle.h"
#include "model/floor.h"
#include "support/testing.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace undercroft {

class LevelFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QByteArray fixture_ = contentsOf(UNDERCROFT_SOURCE "/tests/fixtures/version-1.undercroft");

    QByteArray resaved(const Level& level, const QString& name = "level.undercroft") {
        Files::write(level, folder_.filePath(name), Files::formats().front());
        return contentsOf(folder_.filePath(name));
    }

    Opened read(const QByteArray& bytes) {
        writeFile(folder_.filePath("level.undercroft"), bytes);
        return Files::open(folder_.filePath("level.undercroft"));
    }

private Q_SLOTS:
    void versionOneOpensWholeAndSavesTheSameBytes() {
        const Opened opened = read(fixture_);
        QVERIFY(opened.notices.isEmpty() && !opened.imported);
        QCOMPARE(opened.level.header().details.name, "Crypt <b>of</b> \"Æther\"");
        QCOMPARE(opened.level[DoorId("e")].box, Box(1, 5, 2, 1));
        QCOMPARE(resaved(opened.level), fixture_);
    }

    void onlyFormatAndVersionAreRequired() {
        const Level level = read(R"({"format": "undercroft-level", "version": 1})").level;
        QVERIFY(level.rooms().empty() && level.recipe() == Recipe{});
    }

    void anOrdinaryFileReadsLikeACleanOne() {
        const auto with = [&](const char* from, const char* to) {
            return QByteArray(fixture_).replace(from, to);
        };
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const QList<QByteArray> variants{
            "\xEF\xBB\xBF" + fixture_,
            utf16(QString(fixture_)),
            with("\n ", "\r\n\t"),
            QJsonDocument::fromJson(fixture_).toJson(),
            with("[0, 0, 5, 5]", "[0.0, 0, 5.0, 5]"),
            with("[0, 0, 5, 5]", "[0, 0, 4, 5], [2, 0, 3, 5],"),
            with("\"42\"", "42"),
            with("\"doors\": [", "/* ways */ \"doors\": [ // two"),
            with("\"locked\"", "\"Locked\"").replace("\"start\"", "\"START\"").replace("\"red\"", "\"Red\"")};
        for (const QByteArray& variant : variants)
            QCOMPARE(resaved(read(variant).level), fixture_);
    }

    void aBadFileIsRefusedWithItsCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto with = [&](const char* from, const char* to) {
            return QByteArray(fixture_).replace(from, to);
        };
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("cut short") << fixture_.left(600) << "ends too soon";
        QTest::newRow("cut in a comment") << QByteArray(R"({"a": "", "b": "", "c": /)") << "ends too soon";
        QTest::newRow("syntax") << with("\"number\": 1,", "\"number\": 1") << "line 8";
        QTest::newRow("conflict") << with(" \"items\"", "<<<<<<< HEAD\n \"items\"") << "git conflict";
        QTest::newRow("newer") << with("\"version\": 1", "\"version\": 2") << "format version 2";
        QTest::newRow("other JSON") << QByteArray("[1, 2]") << "Undercroft level";
        QTest::newRow("size") << with("[0, 0, 5, 5]", "[0, 0, -5, 5]") << "rooms[0].area[0][2]";
        QTest::newRow("far") << with("[3, 3]", "[3, 3e9]") << "items[1].at[1]";
        QTest::newRow("kind") << with("\"one-way\"", "\"hatch\"") << "doors[1].kind";
        QTest::newRow("floor") << with("[0, 0, 5, 5]", "[0, 0, 900000, 900000]") << "cells of floor";
        QByteArray strips = "[0, 0, 5, 5]";
        for (int i = 0; i < 14; ++i)
            strips += QString(", [-1000000, %1, 2000000, 1]").arg(100 * i + 100).toUtf8();
        QTest::newRow("thin floor") << with("[0, 0, 5, 5]", strips.constData()) << "spread over";
        QTest::newRow("doors") << with(
                                      R"("doors": [)",
                                      (R"("doors": [)" +
                                       [] {
                                           QByteArray doors;
                                           for (int i = 0; i < 40; ++i)
                                               doors +=
                                                   R"({"hallway": "h", "at": [0, 0], "size": [1000, 1000]},)";
                                           return doors;
                                       }())
                                          .constData())
                               << "cells of floor";
        QTest::newRow("set piece") << with(R"("recipe": {)",
                                           R"("recipe": {"set_pieces": [{"name": "Vast", "level":
            {"format": "undercroft-level", "version": 1, "rooms": [{"area": [[0, 0, 90000, 90000]]}]}}],)")
                                   << "cells of floor";
        QTest::newRow("import")
            << QByteArray(R"({"rects": [{"x": 0, "y": 0, "w": 90000, "h": 90000}], "doors": []})")
            << "cells of floor";
        QTest::newRow("bytes") << with("Gate", "G\xe4te") << "UTF-8";
        QTest::newRow("deep") << QByteArray(5'000, '[') << "nested";
    }
    void aBadFileIsRefusedWithItsCause() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        QString message;
        try {
            read(bytes);
        } catch (const FileError& error) {
            message = error.message();
        }
        QVERIFY2(message.contains("level.undercroft") && message.contains(cause), qPrintable(message));
    }

    void whatCouldNotBeOpenedIsNotWritten() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("level.undercroft");
        writeFile(path, "old");
        QVERIFY_THROWS_EXCEPTION(FileError,
                                 Files::write(roomsAt({{0, 0, 6'000, 6'000}}), path, Files::formatOf(path)));
        QCOMPARE(contentsOf(path), "old");
    }

    void aFieldThatWasPassedOverDoesNotComeBackOverAnEdit() {
        Level level =
            read(R"({"format": "undercroft-level", "version": 1, "zones": [{"id": "z", "scope": "rooms",
            "rules": [{"kind": "gold", "per_room": 1, "count": 9}]}]})")
                .level;
        level.change(ZoneId("z"), [](Zone& zone) { zone.rules[0].amount = Amount::Count; });
        QCOMPARE(read(resaved(level)).level[ZoneId("z")].rules[0].count.most, 1);
    }

    void whatCanBeMendedOpensAndIsReported() {
        const Opened opened = read(QByteArray(fixture_)
                                       .replace(R"("id": "o")", R"("id": "a")")
                                       .replace(R"("h", "from": "a")", R"("h", "from": "gone")"));
        QCOMPARE(opened.notices.size(), 2);
        QCOMPARE(opened.level.items().size(), 5U);
        QCOMPARE(opened.level[HallwayId("h")].from, RoomId("a"));
    }

    void theExportHasTheGridAndReopensWithoutLoss() {
        const Level level = drawn({"aa bb", "aa+bb"});
        const QString path = folder_.filePath("out.json");
        Files::write(level, path, Files::formatOf(path));
        const QJsonDocument json = QJsonDocument::fromJson(contentsOf(path));
        QCOMPARE(json["grid"]["rows"].toArray(), QJsonArray({"#######", "#..#..#", "#..+..#", "#######"}));
        QCOMPARE(json["grid"]["origin"].toArray(), QJsonArray({-1, -1}));
        QCOMPARE(json["derived"]["rooms"][0]["neighbours"].toArray(), QJsonArray({"b"}));
        QCOMPARE(saved(Files::open(path).level), saved(level));
    }

    void aGridThatIsTooLargeIsRefusedAndTheOldFileStays() {
        const QString path = folder_.filePath("huge.json");
        writeFile(path, "old");
        QVERIFY_THROWS_EXCEPTION(FileError, Files::write(roomsAt({{0, 0, 3, 3}, {900'000, 900'000, 3, 3}}),
                                                         path, Files::formatOf(path)));
        QCOMPARE(contentsOf(path), "old");
    }

    void movingARoomChangesOnlyItsOwnLines() {
        Level level = drawn({"a@a.bbb.c>c"});
        const QStringList before = saved(level).split('\n');
        moveRooms(level, {RoomId("c")}, Motion::by({2, 0}));
        QStringList changed;
        for (const QString& line : saved(level).split('\n'))
            if (!before.contains(line))
                changed << line.section('"', 3, 3);
        QCOMPARE(changed, QStringList({"c", "h2", "i2"}));
    }

    void keepingBothSidesOfAMergeOpens() {
        // Each branch has added the last line of the list.
        const QByteArray merged = QByteArray(fixture_).replace(
            R"("kind": "corridor"})", "\"kind\": \"corridor\"},\n  {\"id\": \"ours\", \"area\": [[20, 0, 3, "
                                      "3]]}\n  {\"id\": \"theirs\", \"area\": [[30, 0, 3, 3]]}");
        QCOMPARE(read(merged).level.rooms().size(), 5U);
    }

    void aLibraryRetunesEveryLevelAndIsNotNeededToOpenOne() {
        const QString library = folder_.filePath("library.json");
        Level level;
        level.editHeader().library = library.toStdString();
        level.editHeader().kinds[Word("slime")] = {.id = Word("slime"), .order = 2, .shared = true};
        QVERIFY(QDir(folder_.path()).mkdir("floors"));
        QVERIFY(resaved(level, "floors/one.undercroft").contains(R"("library": "../library.json")"));
        const auto slime = [&] {
            return Files::open(folder_.filePath("floors/one.undercroft"))
                .level.header()
                .kinds.at(Word("slime"));
        };
        QCOMPARE(slime().order, 2);
        LibraryFile::write({.kinds = {{Word("slime"), {.id = Word("slime"), .order = 7}}}}, library);
        QCOMPARE(slime().order, 7);
    }

    void savingGoesThroughALinkAndCopesWithAwkwardPlaces() {
        const QByteArray bytes = resaved(drawn({"a@a"}), "crypte à l’étage.undercroft");
        writeFile(folder_.filePath("real.undercroft"), "old");
        QVERIFY(QFile::link(folder_.filePath("real.undercroft"), folder_.filePath("link.undercroft")));
        resaved(drawn({"a@a"}), "link.undercroft");
        QCOMPARE(contentsOf(folder_.filePath("real.undercroft")), bytes);
    }
};

UNDERCROFT_TEST(LevelFileTest);

} // namespace undercroft

#include "level_file_test.moc"
