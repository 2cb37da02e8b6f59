// The wording of what the core reports.
#pragma once

#include "generate/generate.h"
#include "rules/walk.h"

#include <QCoreApplication>

namespace undercroft {

class Messages {
    Q_DECLARE_TR_FUNCTIONS(Messages)
public:
    static QString of(const Impossible& error, const Recipe& recipe);
    /// Empty for a step that needs no remark.
    static QString of(const StepResult& result);
};

} // namespace undercroft
