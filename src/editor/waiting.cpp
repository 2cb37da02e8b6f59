#include "editor/waiting.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QGuiApplication>
#include <QLabel>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTimer>
#include <QtConcurrentRun>

namespace undercroft {

void waitFor(QWidget& window, const QString& activity, const std::function<void(Cancel)>& work) {
    using namespace std::chrono_literals;
    std::atomic<bool> cancelled = false;
    std::exception_ptr failure;
    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(QtConcurrent::run([&] {
        try {
            work(Cancel(cancelled));
        } catch (...) {
            failure = std::current_exception();
        }
    }));
    QTimer patience;
    patience.callOnTimeout(&loop, &QEventLoop::quit);
    patience.start(250ms);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    patience.stop();

    if (!watcher.isFinished()) {
        QProgressDialog dialog(activity, QProgressDialog::tr("Cancel"), 0, 0, &window);
        dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
        dialog.setWindowModality(Qt::WindowModal);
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
    watcher.waitForFinished();
    if (failure)
        std::rethrow_exception(failure);
}

void showError(QWidget& window, const QString& message) {
    QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), message, QMessageBox::Ok,
                    &window);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace undercroft
