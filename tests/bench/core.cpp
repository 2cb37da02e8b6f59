#include "bench/timing.h"
#include "generate/generate.h"
#include "generate/seeds.h"

namespace undercroft {

void benchCore(int rooms) {
    Timings complete;
    for (int run = 0; run < std::clamp(100'000 / rooms, 3, 1'000); ++run) {
        const Recipe recipe{.seed = randomSeed(), .rooms = rooms};
        complete.time([&] { generate(recipe); });
    }
    complete.print("generate", rooms);
}

} // namespace undercroft
