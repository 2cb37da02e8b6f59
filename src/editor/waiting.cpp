#include "editor/waiting.h"

#include <QEventLoop>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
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
    result.get();
}

bool isWaiting() {
    return waiting;
}

QMessageBox::StandardButton ask(QWidget& window, const QString& question,
                                QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), question, buttons,
                    &window);
    box.setTextFormat(Qt::PlainText);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

QString askName(QWidget& window, const QString& title) {
    QInputDialog dialog(&window);
    dialog.setWindowTitle(title);
    dialog.setLabelText(QCoreApplication::translate("Questions", "Name:"));
    dialog.resize(window.fontMetrics().averageCharWidth() * 60, 0);
    return dialog.exec() == QDialog::Accepted ? dialog.textValue().trimmed() : QString();
}

void showError(QWidget& window, const QString& message) {
    ask(window, message, QMessageBox::Ok);
}

void showReport(QWidget& window, const QString& heading, const QStringList& lines) {
    constexpr int mostShown = 12;
    QMessageBox box(QMessageBox::Information, QGuiApplication::applicationDisplayName(),
                    heading + QStringLiteral("\n\n") + lines.mid(0, mostShown).join(u'\n'), QMessageBox::Ok,
                    &window);
    box.setTextFormat(Qt::PlainText);
    if (lines.size() > mostShown)
        box.setDetailedText(lines.join(u'\n'));
    box.exec();
}

} // namespace undercroft
