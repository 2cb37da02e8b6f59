// The wording of what the core reports.
#pragma once

#include "edit/refused.h"
#include "generate/generate.h"
#include "play/bots.h"

#include <QCoreApplication>

namespace undercroft {

class Messages {
    Q_DECLARE_TR_FUNCTIONS(Messages)
public:
    static QString of(const Impossible& error, const Recipe& recipe);
    static QString of(const Generated& result);
    static QString of(Refused::Cause cause);
    /// Empty for an event that needs no remark.
    static QString of(const Level& level, const Event& event);
    static QString summaryOf(const Game& game);
    static QString of(const BotTotals& totals);
    /// A line for each temper, and one for the rooms that no bot came to.
    static QString of(const BotResults& results);
    static QString noStart();

private:
    static QString of(const StepResult& result);

private:
    static QString ofNeverVisited(const BotResults& results);
};

} // namespace undercroft
