// Makes a complete level from a recipe, round whatever is pinned.
#pragma once

#include "generate/scatter.h"

namespace undercroft {

/// Settings that no level can meet.
struct Impossible : std::exception {
    enum class Cause : std::uint8_t {
        UnknownStyle,
        SizesReversed,
        TooManyPinned, ///< `count` rooms are pinned.
    };

    explicit Impossible(Cause why, int howMany = 0) : cause(why), count(howMany) {}
    Cause cause;
    int count;
};

struct Generated {
    Level level;
    int keptRooms = 0;
    std::vector<Push> pushes;
};

inline constexpr std::array<std::string_view, 1> styles{"scatter"};

/// Keeps the pinned rooms, their contents and the hallways between them, and generates the rest from the
/// level's recipe. Throws Impossible.
Generated regenerate(const Level& level, Cancel cancel = {});

Level generate(const Recipe& recipe, Cancel cancel = {});

} // namespace undercroft
