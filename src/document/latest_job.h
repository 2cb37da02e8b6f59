// Work on a snapshot, off the UI thread, where only the newest request matters.
#pragma once

#include "base/cancel.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <functional>

namespace undercroft {

/// Runs one job at a time. Starting another calls off the one that is running and drops its result.
template <class Result>
class LatestJob {
public:
    using Job = std::function<Result(Cancel)>;

    /// `deliver` is called on the UI thread.
    explicit LatestJob(std::function<void(Result)> deliver) {
        QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_,
                         [this, deliver = std::move(deliver)] {
                             running_ = false;
                             std::optional<Result> result = watcher_.future().takeResult();
                             if (waiting_)
                                 start(std::exchange(waiting_, {}));
                             else if (result && !stale_)
                                 deliver(std::move(*result));
                         });
    }
    ~LatestJob() {
        cancel();
        if (running_)
            watcher_.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(LatestJob)

    void start(Job job) {
        stale_ = running_;
        if (running_) {
            waiting_ = std::move(job);
            return;
        }
        running_ = true;
        watcher_.setFuture(QtConcurrent::run([this, job = std::move(job)]() -> std::optional<Result> {
            try {
                return job(Cancel(stale_));
            } catch (const Cancelled&) {
                return std::nullopt;
            }
        }));
    }

    void cancel() {
        stale_ = true;
        waiting_ = {};
    }

    bool isBusy() const { return running_; }

private:
    QFutureWatcher<std::optional<Result>> watcher_;
    std::atomic<bool> stale_ = false;
    bool running_ = false;
    Job waiting_;
};

} // namespace undercroft
