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
    explicit LatestJob(std::function<void(Result)> deliver) : deliver_(std::move(deliver)) {
        announcer_.setSingleShot(true);
        announcer_.callOnTimeout([this] {
            if (isBusy() && ended_)
                collect();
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
        ended_ = false;
        // A thread of its own: in a pool, a recovery copy could wait behind a long search.
        running_ = std::async(std::launch::async, [this, job = std::move(job)]() -> std::optional<Result> {
            const QScopeGuard announce([this] {
                ended_ = true;
                QMetaObject::invokeMethod(&announcer_, "start");
            });
            try {
                return job(Cancel(stale_));
            } catch (const Cancelled&) {
                return std::nullopt;
            }
        });
    }

    /// Delivers the result at once, if it comes within this time.
    void await(std::chrono::milliseconds patience) {
        if (isBusy() && running_.wait_for(patience) == std::future_status::ready)
            collect();
    }
    void cancel() {
        stale_ = true;
        waiting_ = {};
    }

    bool isBusy() const { return running_.valid(); }

private:
    void collect() {
        std::optional<Result> result = running_.get();
        if (waiting_)
            start(std::exchange(waiting_, {}));
        else if (result && !stale_)
            deliver_(std::move(*result));
    }

    std::function<void(Result)> deliver_;
    QTimer announcer_;
    std::atomic<bool> ended_ = false;
    std::atomic<bool> stale_ = false;
    Job waiting_;
    std::future<std::optional<Result>> running_; ///< Last, so that it is waited for before the rest goes.
};

} // namespace undercroft
