// The generator's settings, saved with the level.
#pragma once

#include "model/details.h"
#include "model/limits.h"

#include <array>
#include <string_view>

namespace undercroft {

struct Recipe {
    std::string seed = "0";
    std::string style = "scatter";
    int rooms = 25;
    int minSize = 4; ///< Of a room's side, in cells.
    int maxSize = 9;
    int density = 60; ///< From 0, far apart, to 100, packed.
    int loops = 15;   ///< Loop hallways for each hundred rooms.
    int maxGap = 9;
    int hallwayWidth = 1;
    std::vector<ForeignField> foreign;

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// A number in a recipe. The file, the command line and the generator panel all work from this list.
struct RecipeNumber {
    std::string_view name; ///< As in the file.
    int Recipe::* member;
    int least;
    int most;
};

inline constexpr std::array recipeNumbers{
    RecipeNumber{"rooms", &Recipe::rooms, 2, 100'000},
    RecipeNumber{"min_size", &Recipe::minSize, 2, 200},
    RecipeNumber{"max_size", &Recipe::maxSize, 2, 200},
    RecipeNumber{"density", &Recipe::density, 0, 100},
    RecipeNumber{"loops", &Recipe::loops, 0, 100},
    RecipeNumber{"max_gap", &Recipe::maxGap, 0, 200},
    RecipeNumber{"hallway_width", &Recipe::hallwayWidth, 1, limits::hallwayWidth},
};

} // namespace undercroft
