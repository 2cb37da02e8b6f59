// The wording of verdicts, problems and their fixes, in the designer's terms.
#pragma once

#include "check/check.h"
#include "edit/fixes.h"

#include <QCoreApplication>

namespace undercroft {

class ProblemText {
    Q_DECLARE_TR_FUNCTIONS(ProblemText)
public:
    static QString of(Verdict verdict);
    static QString of(const Level& level, const Problem& problem);
    static QString of(Fix fix);

private:
    static QString ofCause(const Level& level, const Problem& problem);
};

} // namespace undercroft
