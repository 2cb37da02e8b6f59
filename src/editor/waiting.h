// Long work, which runs off the UI thread while the designer waits.
#pragma once

#include "base/cancel.h"

#include <QWidget>

#include <functional>

namespace undercroft {

/// Returns when the work is done, and rethrows what it threw. Input waits meanwhile, so the result cannot go
/// stale. Work that lasts gets a progress dialog, whose Cancel button makes this throw Cancelled.
void waitFor(QWidget& window, const QString& activity, const std::function<void(Cancel)>& work);

/// Whether waitFor() is running, in which case the level must not be changed under it.
bool isWaiting();

} // namespace undercroft
