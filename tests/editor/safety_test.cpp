#include "document/recovery.h"
#include "editor/waiting.h"
#include "model/floor.h"
#include "support/driver.h"
#include "support/testing.h"

#include <QApplication>
#include <QListWidget>
#include <QMimeData>
#include <QSpinBox>
#include <QStandardPaths>
#include <QThread>

namespace undercroft {

class SafetyTest : public QObject {
    Q_OBJECT

    static QDir folder() {
        return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
    }
    static QFileInfoList copies() { return folder().entryInfoList({"*.undercroft"}); }
    static Recovery& recoveryOf(Driver& ui) {
        return ui.window().workspace().findChild<FileCommands*>()->recovery();
    }

    static QString opened(Driver& ui, const Level& level) {
        writeFile(ui.path("level.undercroft"), saved(level).toUtf8());
        ui.window().open(ui.path("level.undercroft"));
        return ui.path("level.undercroft");
    }

private Q_SLOTS:
    void unsavedWorkIsOfferedBackAndTheOriginalIsUntouched() {
        Driver crashed;
        const QString file = opened(crashed, drawn({"aaa", "aaa"}));
        const QByteArray original = contentsOf(file);
        recoveryOf(crashed).setDelay(std::chrono::milliseconds(1));
        crashed.click({1, 1});
        crashed.key("Right");
        QTRY_COMPARE(copies().size(), 1);
        QVERIFY(Recovery::abandoned().isEmpty());
        QVERIFY(QFile::copy(copies().first().filePath(), folder().filePath("left.undercroft")));

        Driver ui;
        ui.willPress(QMessageBox::Open);
        QVERIFY(ui.window().offerRecovery());
        QCOMPARE(saved(ui.level()), saved(crashed.level()));
        QVERIFY(ui.window().isWindowModified() && ui.document().path() == file);
        QCOMPARE(contentsOf(file), original);
    }

    void recoveredWorkDoesNotReplaceANewerFileUnasked() {
        Driver crashed;
        const QString file = opened(crashed, drawn({"aaa", "aaa"}));
        recoveryOf(crashed).setDelay(std::chrono::milliseconds(1));
        crashed.click({1, 1});
        crashed.key("Right");
        QTRY_COMPARE(copies().size(), 1);
        QVERIFY(QFile::copy(copies().first().filePath(), folder().filePath("left.undercroft")));
        crashed.document().reset({});
        const QByteArray theirs = saved(drawn({"aaa bb"})).toUtf8();
        writeFile(file, theirs);

        Driver ui;
        ui.willPress(QMessageBox::Open);
        QVERIFY(ui.window().offerRecovery());
        ui.willPress(QMessageBox::Cancel);
        ui.key("Ctrl+S");
        QVERIFY(ui.lastMessage().contains("another program"));
        QCOMPARE(contentsOf(file), theirs);
    }

    void aReloadSaysWhatItLeftOut() {
        Driver ui;
        const QString file = opened(ui, drawn({"aaa"}));
        ui.willPress(QMessageBox::Ok);
        writeFile(file,
                  R"({"format": "undercroft-level", "version": 1, "doors": [{"id": "d", "at": [0, 0]}]})");
        QTRY_VERIFY(ui.lastMessage().contains("left out"));
    }

    void aGeneratedLevelThatArrivesDuringASaveIsNotTakenForSaved() {
        Driver ui;
        ui.child<QSpinBox>("rooms").setValue(9);
        const Level before = ui.level();
        waitFor(ui.window(), {}, [](Cancel) { QThread::msleep(150); });
        QCOMPARE(saved(ui.level()), saved(before));
        QTRY_COMPARE(roomCount(ui.level()), 9);
    }

    void aCopyDoesNotExportOverTheOriginalsExport() {
        Driver ui;
        Level level = drawn({"a@a>a"});
        level.editHeader().exporting = {.target = "level.json", .onSave = true};
        opened(ui, level);
        ui.key("Ctrl+S");
        const QByteArray first = contentsOf(ui.path("level.json"));
        ui.click({0, 0});
        ui.key("Down");
        ui.willPickFile(ui.path("second"));
        ui.key("Ctrl+Shift+S");
        QCOMPARE(contentsOf(ui.path("level.json")), first);
        QVERIFY(!first.isEmpty() && contentsOf(ui.path("second.json")).contains("grid"));
        QVERIFY(!ui.window().isWindowModified());
    }

    void anExportAsksBeforeReplacingTheNameThatItCompletes() {
        Driver ui(drawn({"a@a>a"}));
        writeFile(ui.path("map.v2.json"), "mine");
        ui.onDialog([](QDialog& dialog) { dialog.accept(); });
        ui.willPickFile(ui.path("map.v2"));
        ui.willPress(QMessageBox::Cancel);
        ui.key("Ctrl+Shift+E");
        QCOMPARE(contentsOf(ui.path("map.v2.json")), "mine");
    }

    void closingLeavesNoCopyAndAFailingCopyBlocksNothing() {
        QVERIFY(copies().isEmpty());
        QVERIFY(folder().removeRecursively());
        writeFile(folder().path(), "in the way");
        Driver ui(drawn({"aaa", "aaa"}));
        recoveryOf(ui).setDelay(std::chrono::milliseconds(1));
        ui.click({1, 1});
        ui.key("Right");
        QTRY_VERIFY(ui.status().contains("not being backed up"));
        ui.key("Ctrl+Z");
        QVERIFY(isFloor(ui.level(), {0, 0}));
        QVERIFY(QFile::remove(folder().path()));
    }

    void aFileChangedOnDiskReloadsUndoably() {
        Driver ui;
        const QString file = opened(ui, drawn({"aaa"}));
        writeFile(file, saved(drawn({"aaa bb"})).toUtf8());
        QTRY_COMPARE(ui.level().rooms().size(), 2U);
        QVERIFY(!ui.window().isWindowModified());
        ui.key("Ctrl+Z");
        QCOMPARE(ui.level().rooms().size(), 1U);
    }

    void saveAsksBeforeReplacingSomeoneElsesChange() {
        Driver ui;
        const QString file = opened(ui, drawn({"aaa"}));
        ui.click({1, 0});
        ui.key("Down");
        const QByteArray theirs = saved(drawn({"aaa bb"})).toUtf8();
        ui.willPress(QMessageBox::No);
        writeFile(file, theirs);
        QTRY_VERIFY(ui.lastMessage().contains("another program"));
        ui.willPress(QMessageBox::Cancel);
        ui.key("Ctrl+S");
        QCOMPARE(contentsOf(file), theirs);
        ui.willPress(QMessageBox::Yes);
        ui.key("Ctrl+S");
        QCOMPARE(QString(contentsOf(file)), saved(ui.level()));
    }

    void anExportIsRepeatedWithOneKeyAndOnEverySave() {
        Driver ui;
        opened(ui, drawn({"a@a>a"}));
        ui.onDialog([&](QDialog& dialog) {
            ui.pick("format", "SVG picture (.svg)");
            ui.push("onSave");
            dialog.accept();
        });
        ui.willPickFile(ui.path("map"));
        ui.key("Ctrl+Shift+E");
        for (const char* key : {"Ctrl+E", "Ctrl+S"}) {
            QVERIFY(QFile::remove(ui.path("map.svg")));
            ui.key(key);
        }
        QVERIFY(contentsOf(ui.path("map.svg")).contains("<svg"));
        QVERIFY(contentsOf(ui.path("level.undercroft")).contains(R"("target": "map.svg")"));
    }

    void aFileDroppedOnTheMapOpens() {
        Driver ui;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(UNDERCROFT_SOURCE "/tests/fixtures/donjon.json")});
        const QPoint at = ui.map().mapTo(&ui.window(), QPoint(50, 50));
        QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});)
        QApplication::sendEvent(ui.window().windowHandle(), &enter);
        QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(ui.window().windowHandle(), &drop);
        QTRY_COMPARE(ui.level().header().details.name, "Test Cellar");
    }

    void everySampleIsSoundAndOpensFromTheWelcomePage() {
        Driver ui;
        for (int row = 0; row < QDir(":/samples").entryList().size(); ++row) {
            ui.onDialog([row](QDialog& dialog) {
                auto* samples = dialog.findChild<QListWidget*>("samples");
                QTest::mouseClick(samples->viewport(), Qt::LeftButton, {},
                                  samples->visualItemRect(samples->item(row)).center());
            });
            const QString before = saved(ui.level());
            ui.choose("help.welcome");
            QTRY_VERIFY(saved(ui.level()) != before);
            QCOMPARE(ui.awaitProof(), "Sound");
        }
    }
};

UNDERCROFT_TEST(SafetyTest);

} // namespace undercroft

#include "safety_test.moc"
