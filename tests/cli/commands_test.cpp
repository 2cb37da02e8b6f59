#include "formats/files.h"
#include "generate/generate.h"
#include "model/floor.h"
#include "support/cli.h"
#include "support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace undercroft {

class CommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    static QJsonDocument json(const CliRun& run) { return QJsonDocument::fromJson(run.out.toUtf8()); }
    QString put(const Level& level) const {
        writeFile(path("level.undercroft"), saved(level).toUtf8());
        return path("level.undercroft");
    }
    QString path(const QString& name) const { return folder_.filePath(name); }

private Q_SLOTS:
    void generateWritesWhatTheLibraryMakes() {
        QCOMPARE(runCli({"generate", "--rooms", "7", "--seed", "9", "--count", "2", "-o",
                         path("{seed}.undercroft")})
                     .status,
                 0);
        QCOMPARE(QString(contentsOf(path("10.undercroft"))), saved(generate({.seed = "10", .rooms = 7})));
    }

    void connectJoinsRoomsEvenInPlace() {
        const QString file = path("bare.undercroft");
        writeFile(file, saved(roomsAt({{0, 0, 4, 4}, {30, 20, 4, 4}})).toUtf8());
        QCOMPARE(runCli({"connect", file, "-o", file}).status, 0);
        VERIFY_NO_FAULT(faultInLayout(Files::open(file).level));
    }

    void exportChangesNothing() {
        const QString fixture = path("fixture.undercroft");
        QVERIFY(QFile::copy(UNDERCROFT_SOURCE "/tests/fixtures/version-1.undercroft", fixture));
        QCOMPARE(runCli({"export", fixture, "-o", path("a.json")}).status, 0);
        QCOMPARE(runCli({"export", path("a.json"), "-o", path("a.undercroft")}).status, 0);
        QCOMPARE(contentsOf(path("a.undercroft")), contentsOf(fixture));
    }

    void theManualsExamplesRunAndPrintWhatItShows() {
        const QString manual = contentsOf(UNDERCROFT_SOURCE "/docs/command-line.md");
        int examples = 0;
        for (const QRegularExpressionMatch& example :
             QRegularExpression(R"(```\w+\n(\$ )?undercroft-cli (.*)\n([^`]*)```)").globalMatch(manual)) {
            const CliRun run =
                runCli(example.captured(2).split(' ').replaceInStrings("crypt.", path("crypt.")));
            QVERIFY2(run.status == 0, qPrintable(run.error));
            if (example.hasCaptured(1))
                QCOMPARE((run.error + run.out).simplified(), example.captured(3).simplified());
            ++examples;
        }
        QCOMPARE(examples, 7);
    }

    void helpGoesToStandardOutput() {
        QVERIFY(runCli({"--help"}).out.contains("connect"));
        QVERIFY(runCli({"generate", "--help"}).out.contains("--hallway-width"));
    }

    void mistakesGetStatusTwoAndTheirCause() {
        const std::vector<std::pair<QStringList, QString>> mistakes{
            {{}, "Usage"},
            {{"dig"}, "no command “dig”"},
            {{"generate"}, "-o"},
            {{"generate", "--rooms", "1", "-o", path("x.json")}, "from 2 to 100000"},
            {{"generate", "--style", "baroque", "-o", path("x.json")}, "baroque"},
            {{"generate", "--count", "2", "-o", path("x.json")}, "{seed}"},
            {{"generate", "-o", path("x.bmp")}, ".undercroft"},
            {{"generate", "-o", path("no/such/folder.json")}, "folder.json"},
            {{"export", path("absent"), "-o", path("x.json")}, "absent"}};
        for (const auto& [arguments, cause] : mistakes) {
            const CliRun run = runCli(arguments);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.out.isEmpty() && run.error.contains(cause), qPrintable(run.error));
        }
        QVERIFY(!QFile::exists(path("x.json")));
    }

    void checkFailsOnErrorsUnlessTheyAreAccepted() {
        Level tomb = drawn({"a@a"});
        const QString file = put(tomb);
        const CliRun run = runCli({"check", file, "--json"});
        QCOMPARE(run.status, 1);
        QCOMPARE(json(run)["verdict"].toString(), "unwinnable");
        QCOMPARE(json(run)["problems"][0]["code"].toString(), "no-exit");
        tomb.editHeader().accepted.insert("no-exit");
        QCOMPARE(runCli({"check", put(tomb)}).status, 0);
        QCOMPARE(runCli({"check", path("absent"), file}).status, 2);
    }

    void theRouteFromCheckWinsInPlay() {
        const QString file = put(generate({.seed = "route", .locks = 3}));
        const QString route = json(runCli({"check", file, "--json"}))["route"].toString();
        QVERIFY(json(runCli({"play", file, "--moves", route, "--peaceful", "--json"}))["won"].toBool());
        QVERIFY(!json(runCli({"play", file, "--moves", route.chopped(1), "--peaceful", "--json"}))["won"]
                     .toBool());
        QCOMPARE(json(runCli({"play", file, "--bots", "30", "--json"}))["explorer"]["games"].toInt(), 10);
    }

    void populateRunsTheZones() {
        Level level = drawn({"aaaaa"});
        level.put(Zone{.id = ZoneId("z"),
                       .area = Area({0, 0, 5, 1}),
                       .rules = {{.kinds = {{Word("gold"), 1}}, .count = {9, 9}}}});
        const CliRun run = runCli({"populate", put(level), "--seed", "3", "-o", path("full.undercroft")});
        QVERIFY2(run.error.contains("5 of 9 placed"), qPrintable(run.error));
        QCOMPARE(Files::open(path("full.undercroft")).level.items().size(), 5U);
    }

    void generateKeepsHandWorkUnlessForced() {
        Level level = roomsAt({{0, 0, 12, 3}});
        level.change(RoomId("a"), [](Room& room) { room.pinned = true; });
        const QString file = put(level);
        QCOMPARE(runCli({"generate", "-o", file}).status, 2);
        QCOMPARE(runCli({"generate", "--from", file, "--rooms", "6", "-o", file}).status, 0);
        QCOMPARE(roomCount(Files::open(file).level), 6);
        QVERIFY(Files::open(file).level[RoomId("a")] == level[RoomId("a")]);
        QCOMPARE(runCli({"generate", "--force", "-o", file}).status, 0);
        QVERIFY(!Files::open(file).level.rooms().find(RoomId("a")));
    }

    void searchListsTheSeedsThatMeetTheWishes() {
        const CliRun run =
            runCli({"search", "--count", "60", "--best", "1", "--wish", "solution=200..", "--json"});
        QVERIFY(json(run)["solution"].toInt() >= 200 && json(run)["miss"] == 0);
        QCOMPARE(runCli({"search", "--wish", "fun=9"}).status, 2);
    }

    void picturesNeedNoDisplayAndKeepTheirOptions() {
        for (const char* style : {"scatter", "bsp"})
            QCOMPARE(runCli({"generate", "--seed", "1", "--style", style, "--pixels", "4", "-o",
                             path(style + u".png"_s)})
                         .status,
                     0);
        QVERIFY(contentsOf(path("scatter.png")) != contentsOf(path("bsp.png")));
    }

    void aFullDiskLeavesTheOldFileWhole() {
        const QString file = put(generate({.seed = "old"}));
        const QByteArray old = contentsOf(file);
        QCOMPARE(QProcess::execute(
                     "sh", {"-c", R"(trap '' XFSZ; ulimit -f 4; exec "$0" generate -o "$1" 2>/dev/null)",
                            UNDERCROFT_CLI, file}),
                 2);
        QCOMPARE(contentsOf(file), old);
    }
};

UNDERCROFT_TEST(CommandsTest);

} // namespace undercroft

#include "commands_test.moc"
