#include "formats/files.h"
#include "generate/generate.h"
#include "model/floor.h"
#include "support/cli.h"
#include "support/testing.h"

#include <QTemporaryDir>

namespace undercroft {

class CommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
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
        const QString fixture = UNDERCROFT_SOURCE "/tests/fixtures/version-1.undercroft";
        QCOMPARE(runCli({"export", fixture, "-o", path("a.json")}).status, 0);
        QCOMPARE(runCli({"export", path("a.json"), "-o", path("a.undercroft")}).status, 0);
        QCOMPARE(contentsOf(path("a.undercroft")), contentsOf(fixture));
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
};

UNDERCROFT_TEST(CommandsTest);

} // namespace undercroft

#include "commands_test.moc"
