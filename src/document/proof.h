// Checks the level after every edit, off the UI thread.
#pragma once

#include "check/check.h"
#include "document/document.h"
#include "document/latest_job.h"

namespace undercroft {

class Proof : public QObject {
    Q_OBJECT
public:
    explicit Proof(Document& document);

    /// The last one that was finished. It has no survey until the first is.
    const Report& report() const { return report_; }
    /// Whether the report is about the level as it stands.
    bool isCurrent() const { return current_; }

Q_SIGNALS:
    void started();
    void finished();

private:
    void restart();

    Document& document_;
    Report report_;
    bool current_ = false;
    LatestJob<Report> job_;
};

} // namespace undercroft
