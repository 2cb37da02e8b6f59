#include "generate/seed_search.h"

#include "base/parallel.h"
#include "check/check.h"
#include "generate/seeds.h"

#include <mutex>

namespace undercroft {
namespace {

std::int64_t missOf(const Measures& measures, const Wishes& wishes) {
    std::int64_t miss = 0;
    for (const auto& [which, range] : wishes) {
        const int nearest = std::clamp(measures[which], range.least, std::max(range.least, range.most));
        const std::int64_t scale = std::max(nearest, 1);
        miss += (std::int64_t{1'000} * std::abs(measures[which] - nearest) + scale - 1) / scale;
    }
    return miss;
}

} // namespace

Measures measure(const Level& level) {
    const Survey survey(level);
    const Findings findings = search(survey.regions);
    const Trail trail = findings.win ? walkPlan(survey.regions, *findings.win) : Trail();
    std::vector<bool> walked(survey.board.size());
    int backtracking = 0;
    for (const Cell cell : trail.cells) {
        backtracking += walked[survey.board.spotAt(cell)] ? 1 : 0;
        walked[survey.board.spotAt(cell)] = true;
    }
    int size = 0;
    for (Spot spot = 0; spot < survey.board.size(); ++spot)
        size += survey.board.has(spot, mark::floor) ? 1 : 0;
    const auto loops = std::ranges::count(level.hallways().all(), false, &Hallway::primary);
    const auto deadEnds = std::ranges::count_if(
        level.rooms().all(), [&](const Room& room) { return level.hallwaysOf(room.id).size() == 1; });
    return {{static_cast<int>(trail.moves.size()), static_cast<int>(loops), static_cast<int>(deadEnds),
             backtracking, size},
            findings.verdict == Verdict::Sound};
}

Level withSeed(Level level, const std::string& seed) {
    level.editHeader().recipe.seed = seed;
    return level;
}

std::vector<RankedSeed> searchSeeds(const Level& level, const SeedSearch& request, Cancel cancel) {
    constexpr int batchSize = 1'024;
    std::vector<RankedSeed> best;
    std::optional<Impossible> failure;
    std::mutex failureGuard;
    std::string seed = request.firstSeed;
    for (int done = 0; done < request.count; done += batchSize) {
        std::vector<RankedSeed> batch(std::min(batchSize, request.count - done));
        for (RankedSeed& entry : batch)
            entry.seed = std::exchange(seed, nextSeed(seed));
        parallelFor(static_cast<int>(batch.size()), request.threads, [&](int i) {
            try {
                batch[i].measures = measure(regenerate(withSeed(level, batch[i].seed), cancel).level);
                batch[i].miss = missOf(batch[i].measures, request.wishes);
            } catch (const Impossible& error) {
                const std::scoped_lock lock(failureGuard);
                failure = error;
            }
        });
        std::ranges::copy_if(batch, std::back_inserter(best),
                             [](const RankedSeed& entry) { return entry.measures.sound; });
        std::ranges::stable_sort(best, {}, &RankedSeed::miss);
        best.resize(std::min<std::size_t>(best.size(), request.best));
        if (best.empty() && failure)
            throw Impossible(*failure);
        // No later seed can beat these.
        if (std::ssize(best) == request.best && best.back().miss == 0)
            break;
    }
    return best;
}

} // namespace undercroft
