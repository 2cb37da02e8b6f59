// What keeps the designer waiting: long work, which runs off the UI thread, and questions.
#pragma once

#include "base/cancel.h"

#include <QMessageBox>

#include <functional>

namespace undercroft {

/// Returns when the work is done, and rethrows what it threw. Input waits meanwhile, so the result cannot go
/// stale. Work that lasts gets a progress dialog, whose Cancel button makes this throw Cancelled.
void waitFor(QWidget& window, const QString& activity, const std::function<void(Cancel)>& work);

/// Whether waitFor() is running, in which case the level must not be changed under it.
bool isWaiting();

/// These show their words as plain text.
QMessageBox::StandardButton ask(QWidget& window, const QString& question,
                                QMessageBox::StandardButtons buttons);
/// Trimmed. Empty if the designer cancels.
QString askName(QWidget& window, const QString& title);
void showError(QWidget& window, const QString& message);
void showReport(QWidget& window, const QString& heading, const QStringList& lines);

} // namespace undercroft
