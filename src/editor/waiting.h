// Runs long work off the UI thread while the window keeps painting.
#pragma once

#include "base/cancel.h"

#include <QWidget>

#include <functional>

namespace undercroft {

/// Returns when the work is done, and rethrows what it threw. Input waits meanwhile, so the result cannot go
/// stale. Work that lasts gets a progress dialog, whose Cancel button makes this throw Cancelled.
void waitFor(QWidget& window, const QString& activity, const std::function<void(Cancel)>& work);

/// Shows a message as plain text.
void showError(QWidget& window, const QString& message);

} // namespace undercroft
