// Work on a snapshot, off the UI thread, where only the newest request matters.
#pragma once

#include "base/cancel.h"

#include <QScopeGuard>
#include <QTimer>

#include <functional>
#include <future>
#include <optional>
#include <utility>

namespace undercroft {

/// Runs one job at a time. Starting another calls off the one that is running and drops its result.
template <class Result>
class LatestJob {
public:
    using Job = std::function<Result(Cancel)>;

    /// `deliver` is called on the UI thread.
    explicit LatestJob(std::function<void(Result)> deliver) {
        finished_.setSingleShot(true);
        finished_.callOnTimeout([this, deliver = std::move(deliver)] {
            std::optional<Result> result = running_.get();
            if (waiting_)
                start(std::exchange(waiting_, {}));
            else if (result && !stale_)
                deliver(std::move(*result));
        });
    }
    ~LatestJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    void start(Job job) {
        stale_ = isBusy();
        if (isBusy()) {
            waiting_ = std::move(job);
            return;
        }
        // A thread of its own: in a pool, a recovery copy could wait behind a long search.
        running_ = std::async(std::launch::async, [this, job = std::move(job)]() -> std::optional<Result> {
            const QScopeGuard announce([this] { QMetaObject::invokeMethod(&finished_, "start"); });
            try {
                return job(Cancel(stale_));
            } catch (const Cancelled&) {
                return std::nullopt;
            }
        });
    }

    void cancel() {
        stale_ = true;
        waiting_ = {};
    }

    bool isBusy() const { return running_.valid(); }

private:
    QTimer finished_;
    std::atomic<bool> stale_ = false;
    Job waiting_;
    std::future<std::optional<Result>> running_; ///< Last, so that it is waited for before the rest goes.
};

} // namespace undercroft
