#include "editor/play/play_view.h"
#include "generate/generate.h"
#include "layout/islands.h"
#include "model/floor.h"
#include "support/driver.h"
#include "support/pictures.h"
#include "support/testing.h"

#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QSpinBox>

namespace undercroft {

class MainWindowTest : public QObject {
    Q_OBJECT

    static Cell emptyCellOf(const Level& level, const Room& room) {
        return nearestFreeCell(level, Area(room.bounds().grown(-1)), room.bounds().origin()).value();
    }

private Q_SLOTS:
    void theWholeStory() {
        Driver ui;
        QCOMPARE(roomCount(ui.level()), 25);
        QVERIFY(!ui.window().isWindowModified());

        ui.type("rooms", "9");
        QTRY_COMPARE(roomCount(ui.level()), 9);
        ui.type("seed", "story");
        QCOMPARE(saved(ui.level()), saved(generate({.seed = "story", .rooms = 9})));
        const Level generated = ui.level();

        const Cell exit = firstItem(generated, "exit")->at;
        const Room& room = *generated.rooms().at(exit);
        const Cell grip = emptyCellOf(generated, room);
        const Offset away = stepOf(headingOf(exit - Cell{})) * 3 + Offset{1, 1};
        const int steps = ui.history().count();
        ui.press(grip);
        ui.moveTo(grip + away);
        QCOMPARE(firstItem(ui.level(), "exit")->at, exit + away);
        VERIFY_NO_FAULT(faultInLayout(ui.level()));
        QCOMPARE(ui.history().count(), steps);
        ui.release(grip + away);
        QCOMPARE(ui.history().count(), steps + 1);
        const QString dragged = saved(ui.level());
        ui.key("Ctrl+Z");
        QCOMPARE(saved(ui.level()), saved(generated));
        ui.key("Ctrl+Shift+Z");
        QCOMPARE(saved(ui.level()), dragged);

        ui.key("F5");
        auto& play = ui.child<PlayView>("play");
        QVERIFY(play.isVisible() && !ui.map().isVisible());
        ui.choose("play.monsters");
        ui.choose("play.damage");
        const Survey survey(ui.level());
        ui.walk(lettersOf(walkPlan(survey.regions, search(survey.regions).win.value()).moves));
        QVERIFY(play.game().walk().won && !play.game().walk().keys.empty());
        ui.key("Esc");
        QVERIFY(ui.map().isVisible());
        QCOMPARE(saved(ui.level()), dragged);
        QCOMPARE(ui.history().count(), steps + 1);

        QVERIFY(ui.window().isWindowModified());
        ui.willPickFile(ui.path("story"));
        ui.key("Ctrl+S");
        QCOMPARE(QString(contentsOf(ui.path("story.undercroft"))), dragged);
        QVERIFY(!ui.window().isWindowModified());
        ui.onDialog([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        ui.willPickFile(ui.path("story.json"));
        ui.key("Ctrl+E");
        QVERIFY(contentsOf(ui.path("story.json")).contains("\"grid\""));

        ui.willPress(QMessageBox::Discard);
        ui.key("Ctrl+N");
        QVERIFY(saved(ui.level()) != dragged);
        QMenu* recent = ui.window().workspace().actions()["file.recent"]->menu();
        Q_EMIT recent->aboutToShow();
        recent->actions().first()->trigger();
        QCOMPARE(saved(ui.level()), dragged);
    }

    void escapeCancelsADragAndANoOpLeavesNoStep() {
        const Level level = drawn({"aaa bbb", "aaa+bbb", "aaa bbb"});
        Driver ui(level);
        ui.press({5, 1});
        ui.moveTo({9, 6});
        QVERIFY(saved(ui.level()) != saved(level));
        ui.key("Esc");
        ui.release({9, 6});
        ui.press({5, 1});
        ui.moveTo({9, 6});
        ui.release({5, 1});
        ui.key("Ctrl+H");
        QCOMPARE(saved(ui.level()), saved(level));
        QCOMPARE(ui.history().count(), 0);
    }

    void aFirstWindowFitsASmallScreen() {
        QSettings().clear();
        MainWindow window;
        window.show();
        const QSize screen = window.screen()->availableSize();
        QVERIFY(screen.width() < 1'000);
        QCOMPARE(window.size().boundedTo(screen), window.size());
    }

    void whatIsOnScreenAfterADragIsWhatAFreshPaintShows() {
        Random random{"paint"};
        for (int round = 0; round < 6; ++round) {
            // Few rooms, far apart, have long hallways that bend.
            Driver ui(round < 2 ? generate({.seed = std::to_string(round)})
                                : roomsAt({{0, 0, 4, 4}, {36, 22, 4, 4}}));
            ui.key("Ctrl+H");
            const RoomList rooms(ui.level());
            const Cell grip = emptyCellOf(ui.level(), rooms[random.between(0, rooms.size() - 1)]);
            ui.press(grip);
            for (int step = 0; step < 3; ++step) {
                ui.moveTo(grip + Offset{random.between(-7, 7), random.between(-7, 7)});
                QTRY_VERIFY(!ui.map().grab().isNull() && ui.map().isSharp());
            }
            ui.release(grip + Offset{3, 2});
            ui.awaitProof();
            const QImage patched = ui.map().grab().toImage();
            ui.key("Ctrl+G");
            ui.key("Ctrl+G");
            const int differing = differingPixels(ui.map().grab().toImage(), patched);
            QVERIFY2(differing < 20, qPrintable(QString::number(differing)));
        }
    }

    void islandsAreCountedAndRecomputingJoinsThem() {
        Driver ui(roomsAt({{0, 0, 4, 4}, {6, 0, 4, 4}, {25, 15, 4, 4}}));
        ui.key("Ctrl+L");
        QTRY_COMPARE(ui.status(), "3 islands");
        ui.key("Ctrl+Shift+L");
        QTRY_COMPARE(ui.status(), "2 islands");
        ui.key("Ctrl+H");
        VERIFY_NO_FAULT(faultInLayout(ui.level()));
        QCOMPARE(ui.history().undoText(), "Recompute Hallways");
    }

    void theWheelZoomsAtThePointerAndTheMiddleButtonPans() {
        Driver ui;
        QWidget* view = ui.map().viewport();
        const QPoint pixel(200, 150);
        const QPointF under = ui.map().toCells(pixel);
        const double zoom = ui.map().zoom();
        QWheelEvent wheel(pixel, view->mapToGlobal(pixel), {}, {0, 240}, Qt::NoButton, Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(view, &wheel);
        QVERIFY(ui.map().zoom() > zoom);
        QVERIFY((ui.map().toCells(pixel) - under).manhattanLength() < 0.2);
        QTest::mousePress(view, Qt::MiddleButton, {}, pixel);
        QTest::mouseMove(view, pixel + QPoint(60, 40));
        QTest::mouseRelease(view, Qt::MiddleButton, {}, pixel + QPoint(60, 40));
        QVERIFY((ui.map().toCells(pixel + QPoint(60, 40)) - under).manhattanLength() < 0.2);
        ui.key("Ctrl+0");
        QCOMPARE(ui.map().zoom(), Canvas::actualSize);
        ui.key("Ctrl+/");
        QVERIFY(ui.map().visibleCells().contains(toRect(floorBounds(ui.level()))));
    }

    void changesAreNotLostWithoutAsking() {
        Driver ui;
        ui.key("Ctrl+Shift+R");
        const QString work = saved(ui.level());
        ui.willPress(QMessageBox::Cancel);
        ui.key("Ctrl+N");
        ui.willPress(QMessageBox::Cancel);
        QVERIFY(!ui.window().close());
        QCOMPARE(saved(ui.level()), work);
        ui.willPress(QMessageBox::Save);
        ui.willPickFile(ui.path("kept.undercroft"));
        QVERIFY(ui.window().close());
        QCOMPARE(QString(contentsOf(ui.path("kept.undercroft"))), work);
    }

    void aFailedSaveSaysWhyAndLeavesTheLevelModified() {
        Driver ui;
        QVERIFY(QDir().mkpath(ui.path("gone")));
        ui.willPickFile(ui.path("gone/level.undercroft"));
        ui.key("Ctrl+S");
        ui.key("Ctrl+Shift+R");
        QVERIFY(QDir(ui.path("gone")).removeRecursively());
        ui.willPress(QMessageBox::Ok);
        ui.key("Ctrl+S");
        QVERIFY2(ui.lastMessage().contains("level.undercroft: No such file"), qPrintable(ui.lastMessage()));
        QVERIFY(ui.window().isWindowModified());
    }

    void aBadFileIsNamedAndTheOpenLevelStays() {
        Driver ui;
        const QString before = saved(ui.level());
        writeFile(ui.path("bad.undercroft"), "{\n\"format\" 1}");
        ui.willPickFile(ui.path("bad.undercroft"));
        ui.willPress(QMessageBox::Ok);
        ui.key("Ctrl+O");
        QVERIFY(ui.lastMessage().contains("bad.undercroft: line 2"));
        QCOMPARE(saved(ui.level()), before);
    }

    void saveNeverWritesOverAnImport() {
        Driver ui;
        const QByteArray original = contentsOf(UNDERCROFT_SOURCE "/tests/fixtures/one-page-dungeon.json");
        writeFile(ui.path("vault.json"), original);
        QVERIFY(ui.window().open(ui.path("vault.json")));
        ui.willPickFile(ui.path("vault.undercroft"));
        ui.key("Ctrl+S");
        QCOMPARE(contentsOf(ui.path("vault.json")), original);
        QCOMPARE(QString(contentsOf(ui.path("vault.undercroft"))), saved(ui.level()));
    }

    void theJostlingReplaysWithoutTouchingTheLevel() {
        Driver ui;
        const QImage still = ui.map().grab().toImage();
        ui.choose("level.replay");
        QVERIFY(ui.map().grab().toImage() != still);
        QCOMPARE(ui.history().count(), 0);
    }

    void noTwoActionsShareAShortcut() {
        Driver ui;
        QSet<QKeySequence> taken;
        for (const QAction* action : ui.window().workspace().actions().all()) {
            for (const QKeySequence& shortcut : action->shortcuts()) {
                QVERIFY2(!taken.contains(shortcut), qPrintable(action->objectName()));
                taken << shortcut;
            }
        }
    }
};

UNDERCROFT_TEST(MainWindowTest);

} // namespace undercroft

#include "main_window_test.moc"
