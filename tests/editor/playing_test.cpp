#include "editor/play/hud.h"
#include "editor/play/play_view.h"
#include "editor/scene/findings_overlay.h"
#include "model/floor.h"
#include "support/driver.h"
#include "support/testing.h"

#include <QListWidget>
#include <QPlainTextEdit>

namespace undercroft {

class PlayingTest : public QObject {
    Q_OBJECT

    static PlayView& view(Driver& ui) { return ui.child<PlayView>("play"); }

private Q_SLOTS:
    void theGameOpensWithTheMessageAndLocksSayWhatTheyWant() {
        Level level = drawn({"a@Rb>b"});
        level.editHeader().message = "Mind the <b>step</b>.";
        Driver ui(level);
        ui.key("F5");
        ui.key("D");
        QCOMPARE(view(ui).messages().first(), "Mind the <b>step</b>.");
        QCOMPARE(view(ui).messages().last(), "The door is locked. It needs the red key.");
    }

    void aClickWalksAndATurnCanBeTakenBackOrAllOfThem() {
        Driver ui(drawn({"@aaaa", "aaaaa"}));
        ui.key("F5");
        QTest::mouseClick(view(ui).viewport(), Qt::LeftButton, {}, view(ui).toPixel({3, 1}));
        QTRY_COMPARE(view(ui).game().walk().at, (Cell{3, 1}));
        ui.key("Backspace");
        QCOMPARE(view(ui).game().turns(), 3);
        ui.key("R");
        QCOMPARE(view(ui).game().walk().at, Cell{});
    }

    void aNearbyMonsterShowsItsAttributesAndTheRunIsLeftOnTheMap() {
        Level level = drawn({"@aaaa"});
        level.put(Item{.id = ItemId("m"), .kind = Word("goblin"), .at = {3, 0}});
        Driver ui(level);
        ui.key("F5");
        QVERIFY(Hud::nearbyMonster(view(ui).game()).startsWith("Goblin\nHealth 9 of 9"));
        ui.walk("eee");
        ui.key("Esc");
        const Sketch& trail = ui.child<SketchOverlay>("trail").sketch();
        QVERIFY(trail.path.size() == 2 && trail.badges.size() == 1);
        QVERIFY(!ui.window().isWindowModified() && ui.history().count() == 0);
    }

    void playingFromHereHoldsTheKeysThatItWouldTake() {
        Driver ui(drawn({"K@aRbbb>b"}));
        ui.moveTo({5, 0});
        ui.key("Shift+F5");
        QCOMPARE(view(ui).game().walk().at, (Cell{5, 0}));
        QVERIFY(view(ui).game().walk().keys.contains(Word("red")));
    }

    void besideTheMapEditsReachTheGame() {
        Driver ui(drawn({"aaa bbb", "a@a.bbb", "aaa bbb"}));
        ui.choose("play.beside");
        ui.key("F5");
        ui.walk("eeeen");
        ui.map().centerOn(4, 4);
        ui.drag({0, 0}, {0, -1});
        QCOMPARE(view(ui).game().walk().at, (Cell{5, 0}));
        ui.drag({6, 2}, {6, 4});
        QVERIFY(isFloor(ui.level(), view(ui).game().walk().at) &&
                stepsBetween(view(ui).game().walk().at, {5, 0}) <= 3);
    }

    void theWayDownLeadsToItsFileAndThenToTheNextDepth() {
        Level first = drawn({"@*>a"});
        first.change(ItemId("i3"), [](Item& exit) {
            exit.details.edit().properties["leads_to"] = std::string("two.undercroft");
        });
        Driver ui;
        writeFile(ui.path("one.undercroft"), saved(first).toUtf8());
        writeFile(ui.path("two.undercroft"), saved(drawn({"a>@a"})).toUtf8());
        QVERIFY(ui.window().open(ui.path("one.undercroft")));
        ui.key("F5");
        ui.walk("ee");
        const int gold = view(ui).game().gold();
        ui.key("Return");
        QCOMPARE(view(ui).game().walk().at, (Cell{2, 0}));
        ui.walk("w");
        ui.key("Return");
        QCOMPARE(view(ui).game().stage().level().recipe().depth, 2);
        QVERIFY(gold > 0 && view(ui).game().gold() == gold);
    }

    void theWayDownIsLinkedInTheInspector() {
        Driver ui;
        writeFile(ui.path("one.undercroft"), saved(drawn({"a@a>a"})).toUtf8());
        writeFile(ui.path("two.undercroft"), saved(drawn({"a>@a"})).toUtf8());
        QVERIFY(ui.window().open(ui.path("one.undercroft")));
        ui.click({3, 0});
        ui.key("F2");
        ui.pick("leadsTo", "two.undercroft");
        QCOMPARE(destinationOf(ui.level(), *firstItem(ui.level(), "exit")), "two.undercroft");
    }

    void anExitThatIsDeletedAfterTheWinLeadsNowhere() {
        Driver ui(drawn({"a@>a"}));
        ui.key("F5");
        ui.walk("e");
        ui.document().edit({}, [](Draft& draft) { draft.level.erase(ItemId("i2")); });
        ui.key("Return");
        QCOMPARE(view(ui).game().stage().level().recipe().depth, 1);
    }

    void showMePlaysTheRoute() {
        Driver ui(drawn({"K@aRb>b"}));
        ui.key("Ctrl+F5");
        QTRY_VERIFY(view(ui).game().walk().won);
    }

    void botsReportAndCanBeReplayed() {
        Driver ui(drawn({"a@a.b>b"}));
        ui.key("F6");
        QTRY_COMPARE(ui.child<QListWidget>("runs").count(), 1'000);
        QVERIFY(ui.child<QPlainTextEdit>("totals").toPlainText().contains("won 100%"));
        QVERIFY(!ui.child<SketchOverlay>("heatOverlay").sketch().wash.empty());
        ui.push("replay");
        QTRY_VERIFY(view(ui).game().walk().won);
    }
};

UNDERCROFT_TEST(PlayingTest);

} // namespace undercroft

#include "playing_test.moc"
