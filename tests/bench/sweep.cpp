// Runs every command of the window once, with one room selected and then with everything.
// UNDERCROFT_ONLY=text keeps to the commands whose id has that text.
#include "bench/desk.h"
#include "bench/levels.h"
#include "bench/timing.h"
#include "model/contents.h"
#include "model/floor.h"

#include <QApplication>
#include <QInputDialog>
#include <QProgressDialog>
#include <QTest>
#include <QTimer>

namespace undercroft {
namespace {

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
                    !id.contains(only_))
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

private:
    static constexpr int patienceMilliseconds = 5'000; ///< Then Cancel is pressed.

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
        if (desk_.document().history().index() > 0) {
            desk_.settle();
            run(action.objectName() + QStringLiteral(", undo"),
                [&] { desk_.document().history().setIndex(0); });
            desk_.document().history().clear();
        }
        desk_.map().fitLevel();
    }

    QString only_ = qEnvironmentVariable("UNDERCROFT_ONLY");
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
    sweeper.tools();
    sweeper.commands();
}

} // namespace undercroft
