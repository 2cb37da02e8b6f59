#include "check/check.h"

#include "check/sweep.h"
#include "model/catalogue.h"

namespace undercroft {

int Report::count(Severity severity) const {
    return static_cast<int>(std::ranges::count_if(problems, [&](const Problem& problem) {
        return problem.severity() == severity && !problem.accepted;
    }));
}

bool isSound(const Level& level, Cancel cancel) {
    return search(Survey(level).regions, usualBudget, cancel).verdict == Verdict::Sound;
}

std::string destinationOf(const Level& level, const Item& exit) {
    const auto* name = std::get_if<std::string>(propertyOf(level, exit, leadsTo));
    return name ? *name : std::string();
}

Report check(const Level& level, const std::function<bool(const std::string&)>& fileExists, Cancel cancel) {
    Report report{std::make_shared<Survey>(level)};
    const Regions& regions = report.survey->regions;
    report.findings = search(regions, usualBudget, cancel);
    explainVerdict(report.problems, regions, report.findings);
    findStructureProblems(report.problems, regions.board(), cancel);
    findDesignProblems(report.problems, regions, cancel);
    for (NodeIndex node = 0; fileExists && node < regions.size(); ++node)
        if (const Item* exit = regions[node].exit)
            if (const std::string file = destinationOf(level, *exit); !file.empty() && !fileExists(file))
                report.problems.push_back({Problem::Code::MissingFile, exit->at, {exit->id}});
    for (Problem& problem : report.problems)
        problem.accepted = level.header().accepted.contains(problem.signature());
    std::ranges::stable_sort(report.problems, {}, [](const Problem& problem) {
        return std::pair(problem.accepted, problem.code);
    });
    return report;
}

std::vector<std::optional<std::set<Word>>> keysNeeded(const Regions& regions) {
    Sweep sweep(regions);
    sweep.openAllSmallLocks();
    std::vector<std::optional<std::set<Word>>> needed(regions.size());
    for (const NodeIndex node : sweep.nodes()) {
        std::set<Word> keys = needed[sweep.cameFrom(node)].value_or(std::set<Word>());
        if (regions[node].is(DoorKind::Locked)) {
            keys.insert(regions[node].gate->key);
            if (const NodeIndex key = sweep.keyFor(regions[node]); key != noNode)
                keys.insert(needed[key]->begin(), needed[key]->end());
        }
        needed[node] = std::move(keys);
    }
    return needed;
}

} // namespace undercroft
