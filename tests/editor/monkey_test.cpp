#include "generate/generate.h"
#include "model/floor.h"
#include "support/driver.h"
#include "support/testing.h"

#include <QApplication>
#include <QMenu>

namespace undercroft {

class MonkeyTest : public QObject {
    Q_OBJECT

    static void poke(Driver& ui, Random& random) {
        const auto anyOf = [&](const auto& choices) {
            return choices[random.between(0, static_cast<int>(std::size(choices)) - 1)];
        };
        const auto anyCell = [&] {
            const std::vector<Box> floor = floorBoxes(ui.level(), limits::world());
            const Box near =
                (floor.empty() ? Box(0, 0, 9, 9) : anyOf(floor)).grown(random.chance(70) ? 0 : 5);
            return Cell{random.between(near.left(), near.right() - 1),
                        random.between(near.top(), near.bottom() - 1)};
        };
        const Qt::KeyboardModifiers modifiers =
            anyOf(std::array{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier,
                             Qt::ControlModifier, Qt::AltModifier});
        const int lot = random.between(0, 99);
        if (lot < 36) {
            QAction* action = anyOf(ui.window().workspace().actions().all());
            // The rest would leave the level, or change what the next test sees.
            const QString group = action->objectName().section('.', 0, 0);
            if (action->isVisible() &&
                QStringList{"edit", "tool", "level", "view", "panel", "play"}.contains(group) &&
                action->objectName() != "level.gallery")
                action->trigger();
        } else if (lot < 46) {
            ui.choose("tool.select");
        } else if (lot < 52) {
            ui.key(anyOf(std::array{"Left", "Down", "Shift+Right", "Up", "Esc", "Ctrl+Z"}));
        } else if (lot < 70) {
            ui.click(anyCell(), modifiers);
        } else {
            const Cell from = anyCell();
            ui.drag(from,
                    random.chance(30) ? anyCell()
                                      : from + Offset{random.between(-7, 7), random.between(-7, 7)},
                    modifiers);
        }
    }

    /// The lines of one level's file that the other's lacks.
    static QString linesOnlyIn(const Level& level, const Level& other) {
        QStringList lines = saved(level).split(u'\n');
        lines.removeIf([theirs = saved(other)](const QString& line) { return theirs.contains(line); });
        return lines.join(u'\n');
    }

    static constexpr int eventsPerLevel = 250;

private Q_SLOTS:
    /// UNDERCROFT_MONKEY sets the number of events, for a longer run than the usual one.
    void randomCommandsLeaveNoFaultAndUndoToTheSameBytes_data() {
        QTest::addColumn<int>("seed");
        const int events = qEnvironmentVariableIsSet("UNDERCROFT_MONKEY")
                               ? qEnvironmentVariableIntValue("UNDERCROFT_MONKEY")
                               : 1'500;
        for (int seed = 0; seed < events / eventsPerLevel; ++seed)
            QTest::addRow("%d", seed) << seed;
    }
    void randomCommandsLeaveNoFaultAndUndoToTheSameBytes() {
        QFETCH(const int, seed);
        Random random{"monkey", std::to_string(seed)};
        Driver ui(generate({.seed = std::to_string(seed),
                            .style = std::string(styles.at(seed % 4)),
                            .rooms = 10,
                            .hallwayWidth = 1 + seed % 5 / 4}));
        ui.window().workspace().ids() = random;
        ui.dismissDialogs();
        const QString first = saved(ui.level());
        for (int event = 0; event < eventsPerLevel; ++event) {
            const Level before = ui.document().settled().level;
            poke(ui, random);
            if (const QString fault = faultIn(ui.level()); !fault.isEmpty()) {
                qWarning().noquote() << "Before:\n"
                                     << linesOnlyIn(before, ui.level()) << "\nAfter:\n"
                                     << linesOnlyIn(ui.level(), before);
                QFAIL(qPrintable(u"After %1: %2"_s.arg(ui.history().undoText(), fault)));
            }
        }
        const int index = ui.history().index();
        const QString last = saved(ui.level());
        ui.history().setIndex(0);
        QCOMPARE(saved(ui.level()), first);
        ui.history().setIndex(index);
        QCOMPARE(saved(ui.level()), last);
        writeFile(ui.path("monkey.undercroft"), last.toUtf8());
        QCOMPARE(saved(Files::open(ui.path("monkey.undercroft")).level), last);
        QVERIFY(index > 0);
    }
};

UNDERCROFT_TEST(MonkeyTest);

} // namespace undercroft

#include "monkey_test.moc"
