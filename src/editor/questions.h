// Questions and messages in a dialog. They show their words as plain text.
#pragma once

#include <QMessageBox>

namespace undercroft {

QMessageBox::StandardButton ask(QWidget& window, const QString& question,
                                QMessageBox::StandardButtons buttons);
/// Trimmed. Empty if the designer cancels.
QString askName(QWidget& window, const QString& title);
void showError(QWidget& window, const QString& message);
void showReport(QWidget& window, const QString& heading, const QStringList& lines);

} // namespace undercroft
