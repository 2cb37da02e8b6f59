#include "document/proof.h"

#include "formats/files.h"

namespace undercroft {

Proof::Proof(Document& document)
    : document_(document), job_([this](Report report) {
          report_ = std::move(report);
          current_ = true;
          Q_EMIT finished();
      }) {
    connect(&document, &Document::settledChanged, this, &Proof::restart);
    connect(&document, &Document::moved, this, &Proof::restart);
}

void Proof::restart() {
    current_ = false;
    // A level that has no folder yet cannot be missing a file from it.
    job_.start([level = document_.settled().level,
                exists = document_.source().isEmpty() ? nullptr : Files::existsBeside(document_.source())](
                   Cancel cancel) { return check(level, exists, cancel); });
    Q_EMIT started();
}

} // namespace undercroft
