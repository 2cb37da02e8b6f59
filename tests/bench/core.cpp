#include "bench/timing.h"
#include "check/check.h"
#include "generate/generate.h"
#include "generate/seeds.h"

namespace undercroft {

void benchCore(int rooms) {
    const int runs = std::clamp(150'000 / rooms, 3, 4'000);
    for (const std::string_view style : styles) {
        Timings layouts;
        for (int run = 0; run < runs; ++run) {
            const Recipe recipe{.seed = randomSeed(), .style = std::string(style), .rooms = rooms};
            layouts.time([&] { generateLayout(recipe); });
        }
        layouts.print(QStringLiteral("layout, ") + QString::fromUtf8(style), rooms);
    }
    Timings furnished;
    Timings verdicts;
    for (int run = 0; run < runs; ++run) {
        Level level;
        const Recipe recipe{.seed = randomSeed(), .rooms = rooms};
        furnished.time([&] { level = generate(recipe); });
        verdicts.time([&] { check(level); });
    }
    furnished.print(QStringLiteral("furnished level"), rooms);
    verdicts.print(QStringLiteral("verdict and problems"), rooms);
}

} // namespace undercroft
