// The generator's settings, saved with the level.
#pragma once

#include "model/limits.h"
#include "model/zone.h"

#include <array>
#include <memory>
#include <string_view>

namespace undercroft {

class Level;

/// A piece of a level that is kept to be used again.
struct Stamp {
    std::string name;
    std::shared_ptr<const Level> level;
    friend bool operator==(const Stamp&, const Stamp&) = default;
};

struct Recipe {
    /// For `locks`: two, or as many as fit.
    static constexpr int automatic = -1;

    std::string seed = "0";
    std::string style = "scatter";
    int rooms = 25;
    int minSize = 4; ///< Of a room's side, in cells.
    int maxSize = 9;
    int density = 60; ///< From 0, far apart, to 100, packed.
    int loops = 15;   ///< Loop hallways for each hundred rooms.
    int maxGap = 9;
    int hallwayWidth = 1;
    int locks = automatic;
    int depth = 1;        ///< Which floor of the dungeon this is.
    int roundRooms = 12;  ///< Percent that are round or octagonal.
    int jaggedRooms = 15; ///< Percent that are L, T or cross shaped.
    int deadEnds = 20;    ///< Percent of rooms that loops leave alone, where they have one way in.
    int secrets = 20;     ///< Percent of dead ends and loops that get a secret door.
    int mapWidth = 0;     ///< In cells; 0 for no bound.
    int mapHeight = 0;
    std::vector<Stamp> setPieces;
    int generator = 0; ///< The version of the generator that last ran on this level.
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
    RecipeNumber{"locks", &Recipe::locks, 0, 1'000},
    RecipeNumber{"depth", &Recipe::depth, 1, deepest},
    RecipeNumber{"density", &Recipe::density, 0, 100},
    RecipeNumber{"loops", &Recipe::loops, 0, 100},
    RecipeNumber{"min_size", &Recipe::minSize, 2, 200},
    RecipeNumber{"max_size", &Recipe::maxSize, 2, 200},
    RecipeNumber{"round_rooms", &Recipe::roundRooms, 0, 100},
    RecipeNumber{"jagged_rooms", &Recipe::jaggedRooms, 0, 100},
    RecipeNumber{"dead_ends", &Recipe::deadEnds, 0, 100},
    RecipeNumber{"secrets", &Recipe::secrets, 0, 100},
    RecipeNumber{"max_gap", &Recipe::maxGap, 0, 200},
    RecipeNumber{"hallway_width", &Recipe::hallwayWidth, 1, limits::hallwayWidth},
    RecipeNumber{"map_width", &Recipe::mapWidth, 0, 100'000},
    RecipeNumber{"map_height", &Recipe::mapHeight, 0, 100'000},
};

} // namespace undercroft
