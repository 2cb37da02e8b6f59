#include "editor/waiting.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QTimer>

#include <future>

namespace undercroft {
namespace {

bool waiting = false;

} // namespace

void waitFor(QWidget& window, const QString& activity, const std::function<void(Cancel)>& work) {
    using namespace std::chrono_literals;
    const QScopedValueRollback guard(waiting, true);
    std::atomic<bool> cancelled = false;
    std::atomic<bool> finished = false;
    QEventLoop loop;
    std::future<void> result = std::async(std::launch::async, [&] {
        const QScopeGuard announce([&] {
            finished = true;
            QMetaObject::invokeMethod(&loop, "quit");
        });
        work(Cancel(cancelled));
    });
    if (result.wait_for(30ms) != std::future_status::ready) {
        QTimer patience;
        patience.callOnTimeout(&loop, &QEventLoop::quit);
        patience.start(220ms);
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    if (!finished) {
        QProgressDialog dialog(activity, QCoreApplication::translate("Questions", "Cancel"), 0, 0, &window);
        dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
        dialog.setWindowModality(Qt::ApplicationModal);
        // Cancelling would hide the dialog, and let input through before the work has stopped.
        QObject::connect(
            &dialog, &QProgressDialog::canceled, &loop,
            [&] {
                cancelled = true;
                dialog.show();
            },
            Qt::QueuedConnection);
        dialog.show();
        loop.exec();
    }
    result.get();
}

bool isWaiting() {
    return waiting;
}

} // namespace undercroft
