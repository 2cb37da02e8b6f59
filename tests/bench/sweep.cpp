// Runs every command of the window once, with one room selected and then with everything.
#include "bench/desk.h"
#include "bench/levels.h"
#include "bench/timing.h"
#include "editor/docks/inspector.h"
#include "formats/files.h"
#include "model/contents.h"
#include "model/floor.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QProgressDialog>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

namespace undercroft {
namespace {

using namespace Qt::StringLiterals;

class Sweeper {
public:
    explicit Sweeper(const QString& name) : name_(name), level_(benchLevel(name)), desk_(level_) {
        pulse_.callOnTimeout([this] { beat(); });
        pulse_.start(1);
    }

    void commands() {
        desk_.trigger("tool.select");
        const RoomId room = (*level_.rooms().all().begin()).id;
        for (const bool everything : {false, true}) {
            const QString suffix = everything ? QStringLiteral(", all") : QString();
            for (QAction* action : desk_.window().workspace().actions().all()) {
                const QString id = action->objectName();
                if (id.startsWith(u"file.") || id.startsWith(u"language.") || id.startsWith(u"tool.") ||
                    !isWanted(id))
                    continue;
                desk_.document().select(everything ? everythingIn(level_) : Selection(room));
                desk_.settle();
                if (action->isEnabled())
                    run(id + suffix, [&] { action->trigger(); });
                restore(*action);
            }
        }
    }

    /// Each is dragged from a room to its neighbour, and then clicked on the hallway between them.
    void tools() {
        const Hallway hallway = *level_.hallways().all().begin();
        const Cell from = level_[hallway.from].area.nearest(hallway.area.centre());
        desk_.document().select({});
        desk_.lookAt(from, Canvas::actualSize);
        for (QAction* action : desk_.window().workspace().actions().all()) {
            if (!action->objectName().startsWith(u"tool.") || !action->actionGroup() || !action->isVisible())
                continue;
            action->trigger();
            for (const auto& [start, end] :
                 {std::pair(from, from + Offset{7, 6}),
                  std::pair(hallway.area.nearest(from), hallway.area.nearest(from))}) {
                desk_.settle();
                run(action->objectName() +
                        (start == end ? QStringLiteral(", click") : QStringLiteral(", drag")),
                    [&, first = start, last = end] {
                        desk_.mouse(QEvent::MouseButtonPress, first);
                        QApplication::processEvents();
                        desk_.mouse(QEvent::MouseMove, last);
                        QApplication::processEvents();
                        desk_.mouse(QEvent::MouseButtonRelease, last);
                    });
                desk_.document().history().setIndex(0);
            }
        }
    }

    /// Gives each field a new value, with everything selected.
    void inspector() {
        desk_.map().fitLevel();
        desk_.trigger("panel.inspector");
        for (QWidget* field :
             desk_.window().findChild<Inspector*>()->findChild<FieldForm*>()->findChildren<QWidget*>(
                 Qt::FindDirectChildrenOnly)) {
            if (field->objectName().isEmpty() || !isWanted(u"inspector."_s + field->objectName()))
                continue;
            desk_.document().select(everythingIn(level_));
            desk_.settle();
            if (field->isVisible())
                run(u"inspector.%1, all"_s.arg(field->objectName()), [&] { fillIn(*field); });
            undo(u"inspector."_s + field->objectName());
        }
    }

    /// In ten steps a frame apart, and then dropped.
    void dragEverything() {
        const Cell from = level_.rooms().all().front().area.centre();
        desk_.trigger("tool.select");
        desk_.lookAt(from, 10);
        desk_.document().select(everythingIn(level_));
        desk_.settle();
        run(u"tool.select, drag all"_s, [&] {
            desk_.mouse(QEvent::MouseButtonPress, from);
            for (int step = 1; step <= 10; ++step) {
                desk_.mouse(QEvent::MouseMove, from + Offset{step, 0});
                QTest::qWait(16);
            }
            desk_.mouse(QEvent::MouseButtonRelease, from + Offset{10, 0});
        });
        undo(u"tool.select"_s);
    }

    void files() {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"level.undercroft"_s);
        Files::write(level_, path, Files::formats().front());
        run(u"file.open"_s, [&] { desk_.window().open(path); });
        run(u"file.save"_s, [&] { desk_.trigger("file.save"); });
        run(u"file.export, its dialog"_s, [&] { desk_.trigger("file.export"); });
        for (const Format& format : Files::formats()) {
            if (format.extension == Files::formats().front().extension)
                continue;
            desk_.document().edit({}, [&](Draft& draft) {
                draft.level.editHeader().exporting.target =
                    folder.filePath(u"out."_s + format.extension).toStdString();
            });
            run(u"file.exportAgain, "_s + format.extension, [&] { desk_.trigger("file.exportAgain"); });
        }
        run(u"file.new"_s, [&] {
            desk_.document().history().setClean();
            desk_.trigger("file.new");
        });
        desk_.document().reset({level_});
    }

    /// From an edit until its recovery copy is on disk, which includes the delay before that is begun.
    void autosave() {
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                          u"/recovery"_s);
        const auto copies = [&] { return QDir(folder.path()).entryList({u"*.undercroft"_s}).size(); };
        QTest::qWait(2'000);
        run(u"file, autosave"_s, [&] {
            desk_.document().edit({}, [](Draft& draft) { draft.level.editHeader().message = "Changed"; });
            if (!QTest::qWaitFor([&] { return copies() > 0; }, 20'000))
                qFatal("No recovery copy was written");
        });
        undo(u"file"_s);
    }

private:
    static void fillIn(QWidget& field) {
        if (auto* number = qobject_cast<QSpinBox*>(&field))
            number->setValue(number->value() == number->minimum() && number->minimum() == 1 ? 2 : 7);
        else if (auto* choice = qobject_cast<QComboBox*>(&field))
            Q_EMIT choice->activated(std::min(3, choice->count() - 1));
        else if (auto* flag = qobject_cast<QCheckBox*>(&field))
            flag->click();
        else
            QTest::keyClick(&field, 'x');
    }

    void undo(const QString& id) {
        if (desk_.document().history().index() > 0) {
            desk_.settle();
            run(id + u", undo"_s, [&] { desk_.document().history().setIndex(0); });
            desk_.document().history().clear();
        }
    }

    static constexpr int patienceMilliseconds = 30'000; ///< Then Cancel is pressed.

    /// Notes how long the UI thread was held, takes the default that a question offers, and closes other
    /// dialogs.
    void beat() {
        held_ = std::max(held_, static_cast<double>(sinceBeat_.nsecsElapsed()) / 1e6);
        sinceBeat_.start();
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (auto* progress = qobject_cast<QProgressDialog*>(dialog)) {
            if (sinceStart_.hasExpired(patienceMilliseconds))
                Q_EMIT progress->canceled();
        } else if (dialog)
            QTimer::singleShot(0, dialog,
                               qobject_cast<QInputDialog*>(dialog) ? &QDialog::accept : &QDialog::reject);
    }

    /// What it leaves to other threads counts as holding the UI only where it does so.
    void run(const QString& what, const std::function<void()>& work) {
        held_ = 0;
        sinceStart_.start();
        sinceBeat_.start();
        const double total = millisecondsOf(work);
        desk_.settle();
        QTest::qWait(level_.rooms().size() < 100 && floorCellCount(level_) < 10'000 ? 20 : 200);
        QTextStream(stdout) << QString::asprintf("%-28s\t%s\t%.1f\t%.1f\n", qPrintable(what),
                                                 qPrintable(name_), total, held_);
    }

    void restore(QAction& action) {
        if (action.isCheckable() && action.isEnabled())
            action.trigger();
        if (desk_.window().workspace().actions()["play.toggle"]->isChecked())
            desk_.trigger("play.toggle");
        for (QDialog* dialog : desk_.window().findChildren<QDialog*>())
            dialog->close();
        undo(action.objectName());
        desk_.map().fitLevel();
    }

    QString name_;
    Level level_;
    Desk desk_;
    QTimer pulse_;
    QElapsedTimer sinceStart_;
    QElapsedTimer sinceBeat_;
    double held_ = 0;
};

} // namespace

void benchCommands(const QString& level) {
    Sweeper sweeper(level);
    if (isWanted(u"tool."_s)) {
        sweeper.tools();
        sweeper.dragEverything();
    }
    sweeper.commands();
    sweeper.inspector();
    if (isWanted(u"file."_s)) {
        sweeper.autosave();
        sweeper.files();
    }
}

} // namespace undercroft
