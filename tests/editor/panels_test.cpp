#include "editor/docks/rule_table.h"
#include "editor/scene/findings_overlay.h"
#include "editor/scene/zones_overlay.h"
#include "editor/widgets/property_table.h"
#include "generate/generate.h"
#include "generate/seed_search.h"
#include "model/catalogue.h"
#include "model/floor.h"
#include "support/driver.h"
#include "support/testing.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QSpinBox>
#include <QTableView>

namespace undercroft {

class PanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void typingInTheInspectorIsOneStepForAnyNumberOfThings() {
        Driver ui(drawn({"aaa bbb", "aaaRbbb"}));
        ui.click({0, 0});
        ui.click({5, 0}, Qt::ShiftModifier);
        ui.key("F2");
        ui.type("name", "<b>Crypt</b> & co");
        ui.type("tags", "cold, wet");
        QCOMPARE(ui.history().count(), 2);
        QCOMPARE(ui.history().text(0), "Change Name");
        for (const Room& room : ui.level().rooms().all())
            QVERIFY(room.details->name == "<b>Crypt</b> & co" && room.details->tags.size() == 2 &&
                    room.pinned);
        ui.type("height", "4");
        QCOMPARE(ui.level()[RoomId("b")].area, Area({4, 0, 3, 4}));
        ui.click({3, 1});
        ui.type("lock", "bone");
        QCOMPARE(ui.level()[DoorId("d1")].key.text(), "bone");
        ui.pick("doorKind", "Arch");
        QCOMPARE(ui.level()[DoorId("d1")].kind, DoorKind::Arch);
        ui.key("Esc");
        ui.click({20, 20});
        ui.type("levelDepth", "4");
        QCOMPARE(ui.level().recipe().depth, 4);
    }

    void aKindsDefaultIsShownAndCanBeOverridden() {
        Driver ui(drawn({"a*a"}));
        ui.click({1, 0});
        ui.key("Ctrl+2");
        QTreeWidgetItem* row = ui.child<QTreeWidget>("properties").topLevelItem(0);
        QCOMPARE(row->text(0) + row->text(1), "gold_max20");
        row->setText(1, "lots");
        QCOMPARE(ui.history().count(), 0);
        row->setText(1, "75");
        QCOMPARE(numberOf(ui.level(), ui.level()[ItemId("i1")], "gold_max"), 75);
    }

    void aKindOfTheLevelsOwnIsDefinedAndPlaced() {
        Driver ui(drawn({"a@aaa>a"}));
        ui.onDialog([&](QDialog& dialog) {
            ui.willType("Iron Grate");
            ui.push("addKind");
            ui.push("solid");
            dialog.accept();
        });
        ui.choose("level.kinds");
        ui.type("itemSearch", "grate");
        ui.click({3, 0});
        QCOMPARE(ui.level().items().at({3, 0})->kind.text(), "iron-grate");
        QVERIFY(ui.awaitProof().startsWith("Unwinnable"));
    }

    void theOutlineAndTheMinimapGoToThings() {
        Level level = roomsAt({{0, 0, 4, 4}, {300, 200, 4, 4}});
        level.change(RoomId("b"), [](Room& room) { room.details.edit().notes = "A well"; });
        Driver ui(level);
        ui.key("Ctrl+F");
        QTest::keyClicks(&ui.child<QLineEdit>("outlineSearch"), "well");
        QTRY_COMPARE(ui.child<QTableView>("outlineList").model()->rowCount(), 1);
        ui.key("Return");
        QVERIFY(ui.selection() == Selection(RoomId("b")) && ui.map().visibleCells().contains(302, 202));
        ui.key("Ctrl+6");
        auto& minimap = ui.child<QWidget>("minimapView");
        QTRY_VERIFY(
            (QTest::mouseClick(&minimap, Qt::LeftButton), ui.map().visibleCells().contains(152, 102)));
    }

    void anyCommandCanBeFoundByName() {
        Driver ui(roomsAt({{0, 0, 4, 4}}));
        ui.willType("renum");
        ui.key("Ctrl+Shift+P");
        QCOMPARE(ui.level()[RoomId("a")].number, 1);
    }

    void aProblemIsShownFixedUndoneAndAccepted() {
        Driver ui(drawn({"a@aaRbKb>b"}));
        QCOMPARE(ui.awaitProof(), "Unwinnable, 2 problems");
        auto& list = ui.child<QListWidget>("problemList");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(0)).center());
        QVERIFY(ui.selection().contains(ItemId("i2")));
        ui.push("fix");
        QCOMPARE(ui.awaitProof(), "Sound");
        ui.key("Ctrl+Z");
        ui.awaitProof();
        ui.push("accept");
        QCOMPARE(ui.awaitProof(), "Unwinnable, 1 problem");
    }

    void theOverlaysShowTheRoutesAndTheKeys() {
        Driver ui(drawn({"ddd{Ka@aRb>b"}));
        ui.awaitProof();
        const Sketch& sketch = ui.window().workspace().findChild<ProofOverlay*>()->sketch();
        ui.key("1");
        QTRY_COMPARE(sketch.badges.size(), 1U);
        QCOMPARE(sketch.path.back(), (Cell{10, 0}));
        ui.key("2");
        QTRY_VERIFY(!sketch.path.empty() && sketch.path.back() == (Cell{3, 0}));
        ui.key("3");
        QTRY_VERIFY(!sketch.wash.empty());
        QVERIFY(sketch.wash[sketch.board->spotAt({9, 0})] != sketch.wash[sketch.board->spotAt({7, 0})]);
    }

    void aRuleIsEditedInItsTableWithLiveResults() {
        Driver ui(roomsAt({{0, 0, 6, 6}}));
        ui.key("N");
        ui.drag({0, 0}, {5, 5});
        auto& table = ui.child<QTableView>("rules");
        QTRY_COMPARE(table.model()->rowCount(), 1);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(0, RuleModel::Least)).center());
        QTRY_COMPARE(ui.window().findChild<ZonesOverlay*>()->eligible().size(), 36U);
        QTest::keyClicks(table.findChild<QDoubleSpinBox*>(), "9");
        QTest::keyClick(table.findChild<QDoubleSpinBox*>(), Qt::Key_Return);
        QTRY_COMPARE(ui.level().items().size(), 9U);
        table.model()->setData(table.model()->index(0, RuleModel::Place), static_cast<int>(Where::Corner));
        QCOMPARE(table.model()->index(0, RuleModel::Least).data().toString(), "4 of 9 placed");
    }

    void aSliderPreviewsLiveAndLeavesOneStep() {
        Driver ui(generate({.seed = "slide"}));
        auto& slider = ui.child<QSlider>("loopsSlider");
        slider.setSliderDown(true);
        for (const int loops : {30, 60}) {
            slider.setValue(loops);
            QTRY_COMPARE(ui.level().recipe().loops, loops);
        }
        QCOMPARE(ui.history().count(), 0);
        slider.setSliderDown(false);
        QTRY_COMPARE(ui.history().count(), 1);
        QCOMPARE(saved(ui.level()), saved(generate({.seed = "slide", .loops = 60})));
    }

    void impossibleSettingsSayWhyAndChangeNothing() {
        Driver ui;
        ui.type("locks", "90");
        QTRY_VERIFY(ui.child<QLabel>("trouble").text().contains("would fit"));
        QCOMPARE(ui.history().count(), 0);
    }

    void regeneratingKeepsWhatWasDraggedAndSaysSo() {
        Driver ui(generate({.seed = "keep"}));
        const Room room = *ui.level().rooms().at(firstItem(ui.level(), "start")->at);
        const Cell grip = nearestFreeCell(ui.level(), room.area, room.bounds().origin()).value();
        ui.drag(grip, grip + Offset{2, 2});
        const Room dragged = ui.level()[room.id];
        ui.key("Ctrl+Shift+R");
        QVERIFY(ui.level()[room.id] == dragged);
        QVERIFY2(ui.status().contains("Generated 24 rooms. Kept 1 room"), qPrintable(ui.status()));
        ui.choose("level.unpinAll");
        ui.key("Ctrl+Shift+R");
        QVERIFY(!ui.level().rooms().find(room.id));
    }

    void theGalleryMeetsAWishAndAClickAdoptsIt() {
        Driver ui;
        ui.key("Ctrl+Shift+G");
        auto& seeds = ui.child<QListWidget>("seeds");
        QTRY_COMPARE(seeds.count(), 12);
        seeds.clear();
        ui.child<QSpinBox>("solutionLeast").setValue(200);
        QTRY_COMPARE_WITH_TIMEOUT(seeds.count(), 12, 60'000);
        QTest::mouseClick(seeds.viewport(), Qt::LeftButton, {}, seeds.visualItemRect(seeds.item(0)).center());
        QVERIFY(measure(ui.level())[Measure::Solution] >= 200);
        QCOMPARE(ui.history().count(), 1);
    }

    void everyControlHasANameForScreenReaders() {
        Driver ui;
        for (QWidget* widget : ui.window().findChildren<QWidget*>()) {
            const bool isControl = widget->focusPolicy() != Qt::NoFocus &&
                                   !widget->objectName().startsWith("qt_") && !widget->inherits("QTabBar") &&
                                   !widget->inherits("QScrollArea") &&
                                   !widget->parentWidget()->inherits("QComboBox") &&
                                   !widget->window()->inherits("QComboBoxPrivateContainer") &&
                                   !widget->parentWidget()->inherits("QAbstractScrollArea");
            const auto labels = [&](const QLabel* label) { return label->buddy() == widget; };
            QVERIFY2(!isControl || !widget->accessibleName().isEmpty() ||
                         !widget->property("text").toString().isEmpty() ||
                         std::ranges::any_of(ui.window().findChildren<QLabel*>(), labels),
                     qPrintable(widget->metaObject()->className() + widget->objectName()));
        }
    }
};

UNDERCROFT_TEST(PanelsTest);

} // namespace undercroft

#include "panels_test.moc"
