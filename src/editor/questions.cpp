#include "editor/questions.h"

#include <QGuiApplication>
#include <QInputDialog>

namespace undercroft {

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
