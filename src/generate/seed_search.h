// Measures levels, and ranks seeds against what the designer wishes for.
#pragma once

#include "generate/generate.h"

namespace undercroft {

/// In the order of Measures::values.
enum class Measure : std::uint8_t { Solution, Loops, DeadEnds, Backtracking, Size };
inline constexpr std::array<std::string_view, 5> measureNames{"solution", "loops", "dead_ends",
                                                              "backtracking", "size"};

/// Solution and backtracking are in steps, the second over floor already walked. Size is in cells of floor.
struct Measures {
    std::array<int, measureNames.size()> values{};
    bool sound = false;

    int operator[](Measure measure) const { return values[static_cast<int>(measure)]; }
};

Measures measure(const Level& level);

using Wishes = std::map<Measure, Range>;

struct RankedSeed {
    /// How far it falls outside the wishes, in thousandths of each bound, added up. Zero meets them all.
    std::int64_t miss = 0;
    std::string seed;
    Measures measures;
};

struct SeedSearch {
    std::string firstSeed;
    int count = 1;
    Wishes wishes;
    int best = 10;   ///< How many to return.
    int threads = 0; ///< All cores. The result does not depend on it.
};

/// Regenerates the level with each seed, so pins are respected. The least miss comes first, and then the
/// earlier seed. Seeds that give no sound level are passed over. Throws Impossible if none gives a level at
/// all.
std::vector<RankedSeed> searchSeeds(const Level& level, const SeedSearch& request, Cancel cancel = {});

Level withSeed(Level level, const std::string& seed);

} // namespace undercroft
