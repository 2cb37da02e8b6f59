#include "editor/docks/item_palette.h"
#include "model/contents.h"
#include "model/floor.h"
#include "support/driver.h"
#include "support/testing.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace undercroft {

class ToolsTest : public QObject {
    Q_OBJECT

    /// No step of a drag is worked out until the promise is kept.
    static std::promise<void> holdUpDrags(Driver& ui) {
        std::promise<void> release;
        ui.window().workspace().dragStep().start([held = release.get_future().share()](Cancel) {
            held.wait();
            return [] {};
        });
        ui.hurry();
        return release;
    }

private Q_SLOTS:
    void twoRoomsALockAndItsKeyTakeSixSteps() {
        Driver ui((Level()));
        ui.key("R");
        ui.drag({0, 0}, {4, 4});
        ui.drag({9, 0}, {13, 4});
        ui.key("L");
        ui.click({5, 2});
        ui.click({1, 1});

        QCOMPARE(ui.level().hallways().all().front().area, Area({5, 2, 4, 1}));
        QCOMPARE(doorAt(ui.level(), {5, 2})->kind, DoorKind::Locked);
        QCOMPARE(ui.level().items().at({1, 1})->key, doorAt(ui.level(), {5, 2})->key);
        QCOMPARE(ui.history().count(), 4);
        QVERIFY(ui.window().workspace().actions()["tool.locked"]->isChecked());
    }

    void roomsAreDrawnInShapesAddedToAndCut() {
        Driver ui((Level()));
        ui.key("C");
        ui.drag({0, 0}, {6, 6});
        QVERIFY(!isFloor(ui.level(), {0, 0}) && isFloor(ui.level(), {3, 0}));
        ui.key("O");
        ui.drag({20, 0}, {26, 6}, Qt::AltModifier);
        QVERIFY(!isFloor(ui.level(), {21, 0}) && ui.level().hallways().empty());
        ui.key("R");
        ui.drag({2, 6}, {4, 12}, Qt::ShiftModifier);
        QCOMPARE(ui.level().rooms().at({3, 12}), ui.level().rooms().at({3, 0}));
        ui.drag({0, 8}, {8, 8}, Qt::ControlModifier);
        QCOMPARE(ui.level().rooms().size(), 3U);
        QVERIFY(floodFrom(ui.level(), {3, 0}).contains({3, 12}));
    }

    void aRoomDrawnAgainstAnotherKeepsAWall() {
        Driver ui((Level()));
        ui.key("R");
        ui.drag({0, 0}, {4, 4});
        ui.drag({9, 4}, {3, 0});
        QCOMPARE(ui.level().rooms().at({8, 2})->area, Area({6, 0, 4, 5}));
    }

    void aHandleResizesAndItemsThatLoseTheirFloorAreMoved() {
        Driver ui(drawn({"aaaaaaa", "aaaaaa*", "aaaaaaa"}));
        ui.click({1, 1});
        ui.dragExactly({7, 3}, {4, 6});
        QCOMPARE(ui.level()[RoomId("a")].area, Area({0, 0, 4, 6}));
        QCOMPARE(firstItem(ui.level(), "gold")->at, (Cell{3, 1}));
        QVERIFY(ui.status().contains("Moved 1 item"));
    }

    void selectingSomethingElseEndsADrag() {
        Driver ui(drawn({"aaaaaaa", "aaaaaaa", "aaaaaaa"}));
        ui.click({1, 1});
        const QPoint corner = ui.map().mapFromScene(QPointF(7, 3));
        QTest::mousePress(ui.map().viewport(), Qt::LeftButton, {}, corner);
        ui.key("Ctrl+Shift+A");
        ui.moveTo({9, 6});
        ui.release({9, 6});
        QCOMPARE(ui.history().count(), 0);
    }

    void aSelectedDoorMayGoInTheMiddleOfADrag() {
        Driver ui(drawn({"aaa     bbb", "aaa+...+bbb", "aaa     bbb"}));
        ui.key("Ctrl+A");
        ui.click({1, 1}, Qt::ShiftModifier);
        ui.press({9, 1});
        ui.moveTo({5, 1});
        QCOMPARE(ui.level().doors().size(), 1U);
        QCOMPARE(ui.selection().of<Door>().size(), 1U);
    }

    void fieldsLeaveTheWheelAndUndoAloneAndReturnGoesBackToTheMap() {
        Driver ui(drawn({"aaa", "aaa"}));
        ui.click({1, 1});
        ui.key("F2");
        auto& top = ui.child<QWidget>("top");
        const QPoint at = top.mapTo(&ui.window(), top.rect().center());
        QWheelEvent wheel(at, ui.window().mapToGlobal(at), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(ui.window().windowHandle(), &wheel);
        QCOMPARE(ui.history().count(), 0);
        for (const QWidget* field : ui.window().findChildren<QWidget*>())
            QVERIFY2(!field->isVisible() || !field->inherits("QSpinBox") ||
                         field->focusPolicy() != Qt::WheelFocus,
                     qPrintable(field->objectName()));
        top.setFocus();
        ui.key("Up");
        QCOMPARE(ui.history().index(), 1);
        ui.key("Ctrl+Z");
        QCOMPARE(ui.history().index(), 0);
        ui.type("name", "Gate");
        QVERIFY(ui.map().hasFocus());
    }

    void aLevelKeepsOneStart() {
        Driver ui(drawn({"a@a*a"}));
        ui.click({3, 0});
        ui.key("F2");
        ui.pick("itemKind", "Start");
        QVERIFY(ui.status().contains("only one start") && ui.history().count() == 0);
    }

    void aSlowDragLetsTheWindowCarryOn_data() {
        QTest::addColumn<bool>("cancelled");
        QTest::newRow("dropped") << false;
        QTest::newRow("cancelled") << true;
    }
    void aSlowDragLetsTheWindowCarryOn() {
        QFETCH(const bool, cancelled);
        Driver ui(roomsAt({{0, 0, 5, 5}}));
        std::promise<void> release = holdUpDrags(ui);
        ui.press({2, 2});
        ui.moveTo({5, 2});
        ui.moveTo({8, 2});
        const Area meanwhile = ui.level()[RoomId("a")].area;
        if (cancelled)
            ui.key("Esc");
        ui.release({9, 2});
        release.set_value();
        QTRY_VERIFY(!ui.window().workspace().dragStep().isBusy());
        QCOMPARE(meanwhile, Area({0, 0, 5, 5}));
        QCOMPARE(ui.level()[RoomId("a")].area, Area({cancelled ? 0 : 7, 0, 5, 5}));
        QCOMPARE(ui.history().count(), cancelled ? 0 : 1);
    }

    void aSlowDragCatchesUpWithThePointer() {
        Driver ui(roomsAt({{0, 0, 5, 5}}));
        std::promise<void> release = holdUpDrags(ui);
        ui.press({2, 2});
        ui.moveTo({5, 2});
        ui.moveTo({8, 2});
        release.set_value();
        QTRY_COMPARE(ui.level()[RoomId("a")].area, Area({6, 0, 5, 5}));
        QCOMPARE(ui.history().count(), 0);
    }

    void roomsTurnFlipNudgeAlignMergeAndSplit() {
        Driver ui(drawn({"*aaaa    ", "aaaaa    ", "aaaaa bbb", "      bbb", "      bbb"}));
        const auto gold = [&] { return firstItem(ui.level(), "gold")->at; };
        ui.click({2, 1});
        ui.key("X");
        QCOMPARE(gold(), (Cell{4, 0}));
        ui.key("Y");
        QCOMPARE(gold(), (Cell{4, 2}));
        ui.key("Z");
        QCOMPARE(ui.level()[RoomId("a")].area, Area({1, -1, 3, 5}));
        ui.key("Shift+Z");
        const int steps = ui.history().count();
        ui.key("Left");
        ui.key("Left");
        QCOMPARE(gold(), (Cell{2, 2}));
        QCOMPARE(ui.history().count(), steps + 1);
        ui.click({7, 3}, Qt::ShiftModifier);
        ui.choose("edit.alignTop");
        ui.key("Ctrl+M");
        QCOMPARE(ui.level().rooms().all().front().area, Area({-2, 0, 11, 3}));
        ui.key("Ctrl+Shift+M");
        QCOMPARE(ui.level().rooms().size(), 2U);
        VERIFY_NO_FAULT(faultInLayout(ui.level()));
    }

    void hallwaysJoinRoomsMakeJunctionsAndStayDeleted() {
        Driver ui(roomsAt({{0, 0, 5, 5}, {16, 0, 5, 5}, {8, 10, 5, 5}}));
        ui.key("H");
        ui.drag({2, 2}, {18, 2});
        ui.drag({10, 12}, {10, 2});
        QCOMPARE(ui.level().rooms().at({10, 2})->kind, RoomKind::Corridor);
        QCOMPARE(ui.level().hallways().size(), 3U);
        VERIFY_NO_FAULT(faultInLayout(ui.level()));

        Driver two(drawn({"a@a...b>b"}));
        two.click({4, 0});
        two.key("Del");
        two.key("Ctrl+H");
        QVERIFY(two.level().hallways().empty());
        QVERIFY(two.awaitProof().startsWith("Unwinnable"));
    }

    void aHallwayIsSteeredAndWidenedAndADoorSlidesAlongItsWall() {
        Level level = roomsAt({{0, 0, 5, 7}, {14, 0, 5, 7}});
        level.put(Hallway{
            .id = HallwayId("h"), .from = RoomId("a"), .to = RoomId("b"), .area = Area({5, 3, 9, 1})});
        level.put(Door{.id = DoorId("d"), .hallway = HallwayId("h"), .box = Box({5, 3})});
        Driver ui(level);
        ui.drag({5, 3}, {5, 5});
        QCOMPARE(ui.level()[DoorId("d")].box, Box({5, 5}));
        ui.drag({9, 5}, {9, 11});
        QVERIFY(ui.level()[HallwayId("h")].area.contains({9, 11}) && ui.level()[HallwayId("h")].pinned);
        ui.type("hallwayWidth", "2");
        QCOMPARE(ui.level()[DoorId("d")].box.cellCount(), 2);
        ui.choose("edit.straighten");
        QCOMPARE(ui.level()[HallwayId("h")].area.boxes().size(), 1U);
        VERIFY_NO_FAULT(faultInLayout(ui.level()));
    }

    void eachKindOfDoorHasItsTool() {
        Driver ui(drawn({"aa.....bb cc", "aa     bb cc"}));
        for (const auto& [key, kind] : {std::pair("D", DoorKind::Door),
                                        {"A", DoorKind::Arch},
                                        {"E", DoorKind::Secret},
                                        {"W", DoorKind::OneWay}}) {
            ui.key(key);
            ui.click({4, 0});
            QCOMPARE(doorAt(ui.level(), {4, 0})->kind, kind);
        }
        ui.click({4, 0});
        QCOMPARE(doorAt(ui.level(), {4, 0})->dir, Direction::West);
        ui.click({9, 1});
        QCOMPARE(ui.level().hallways().at({9, 1})->to, RoomId("c"));
        ui.click({4, 5});
        QVERIFY(ui.status().contains("A door goes"));
    }

    void itemsAreFoundPlacedAndRefused() {
        Driver ui(drawn({"aaaaaa", "aa$aaa"}));
        ui.type("itemSearch", "gol");
        ui.drag({0, 0}, {8, 0});
        QCOMPARE(ui.level().items().size(), 7U);
        QCOMPARE(ui.history().count(), 1);
        ui.click({2, 1});
        QCOMPARE(ui.level().items().in(Box({2, 1})).size(), 2U);
        ui.click({2, 1});
        QVERIFY(ui.status().contains("taken"));
        QCOMPARE(ui.history().count(), 2);
    }

    void selectingByClickShiftBandAllInvertAndAlt() {
        Driver ui(drawn({"aaa bbb", "a*a+bbb", "aaa bbb"}));
        ui.click({1, 1});
        QVERIFY(ui.selection() == Selection(ItemId("i1")));
        ui.click({1, 1}, Qt::AltModifier);
        QVERIFY(ui.selection() == Selection(RoomId("a")));
        ui.click({5, 1}, Qt::ShiftModifier);
        QCOMPARE(ui.selection().size(), 2U);
        ui.key("Ctrl+I");
        QCOMPARE(ui.selection().size(), 3U);
        ui.key("Esc");
        ui.drag({-2, -2}, {2, 4});
        QCOMPARE(ui.selection().size(), 2U);
        ui.key("Ctrl+A");
        QCOMPARE(ui.selection().size(), 5U);
        ui.key("Ctrl+3");
        ui.push("locked3");
        ui.key("Esc");
        ui.click({1, 1});
        QVERIFY(ui.selection() == Selection(RoomId("a")));
    }

    void aMixtureIsCopiedBetweenWindowsWithFreshIds() {
        Driver ui(drawn({"aaa bbb", "aKaRbbb", "aaa bbb"}));
        ui.key("Ctrl+A");
        ui.key("Ctrl+D");
        QCOMPARE(ui.level().hallways().size(), 3U);
        ui.key("Ctrl+X");
        QCOMPARE(ui.level().rooms().size(), 2U);
        Driver other((Level()));
        other.moveTo({10, 10});
        other.key("Ctrl+V");
        QCOMPARE(doorAt(other.level(), {10, 10})->key.text(), "red");
        QVERIFY(other.level().items().size() == 1 && !other.level().rooms().find(RoomId("a")));
        VERIFY_NO_FAULT(faultInLayout(other.level()));
        QApplication::clipboard()->setText("shopping list");
        other.key("Ctrl+V");
        QCOMPARE(other.history().count(), 1);
    }

    void aStampIsSavedAndPlaced() {
        Driver ui(drawn({"aaa", "a$a", "aaa"}));
        ui.click({0, 0});
        ui.willType("Vault");
        ui.choose("edit.saveStamp");
        ui.key("Ctrl+4");
        ui.type("itemSearch", "vault");
        ui.click({12, 12});
        QCOMPARE(ui.level().items().at({12, 12})->kind.text(), "chest");
    }

    void theContextMenuOffersWhatApplies() {
        Driver ui(drawn({"aaa", "aaa"}));
        QContextMenuEvent event(QContextMenuEvent::Mouse, ui.map().toPixel({1, 1}), {});
        QApplication::sendEvent(ui.map().viewport(), &event);
        const Actions& actions = ui.window().workspace().actions();
        const QList<QAction*> offered = ui.child<QMenu>("contextMenu").actions();
        QVERIFY(offered.contains(actions["edit.split"]) && !offered.contains(actions["edit.merge"]));
    }

    void aZoneIsDrawnAddedToCutAndTravelsWithItsRoom() {
        Driver ui(roomsAt({{0, 0, 10, 10}}));
        ui.key("N");
        ui.drag({1, 1}, {5, 5});
        ui.click({8, 8});
        ui.drag({2, 2}, {4, 4}, Qt::ControlModifier);
        const Zone zone = ui.level().zones().all().front();
        QCOMPARE(zone.area.cellCount(), 17);
        QVERIFY(zone.area.contains(firstItem(ui.level(), "gold")->at));
        ui.key("S");
        ui.drag({0, 9}, {7, 12});
        QCOMPARE(ui.level()[zone.id].area, zone.area + (Offset{7, 3}));
    }

    void waterIsLaidOnTheFloorOnlyAndDriedAgain() {
        Driver ui(roomsAt({{0, 0, 6, 6}}));
        ui.key("T");
        ui.drag({3, 3}, {9, 9});
        ui.drag({5, 0}, {5, 9}, Qt::ControlModifier);
        QCOMPARE(ui.level().terrain().all().front().area, Area({3, 3, 2, 3}));
    }
};

UNDERCROFT_TEST(ToolsTest);

} // namespace undercroft

#include "tools_test.moc"
