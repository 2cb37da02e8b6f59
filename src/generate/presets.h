// Named recipes to start from.
#pragma once

#include "model/recipe.h"

namespace undercroft {

struct Preset {
    std::string_view name;
    Recipe recipe;
};

inline std::vector<Preset> builtInPresets() {
    return {
        {"usual", {}},
        {"one-shot",
         {.rooms = 9,
          .minSize = 5,
          .maxSize = 10,
          .locks = 1,
          .roundRooms = 25,
          .jaggedRooms = 25,
          .secrets = 50}},
        {"catacombs",
         {.rooms = 60,
          .minSize = 3,
          .maxSize = 6,
          .density = 75,
          .loops = 8,
          .locks = 3,
          .deadEnds = 70,
          .secrets = 35}},
        {"old-school", {.style = "classic", .rooms = 18, .loops = 25, .roundRooms = 0, .jaggedRooms = 0}},
        {"keep",
         {.style = "bsp", .rooms = 24, .density = 80, .loops = 25, .roundRooms = 5, .jaggedRooms = 5}},
        {"temple",
         {.style = "cyclic", .rooms = 26, .minSize = 5, .locks = 3, .roundRooms = 30, .jaggedRooms = 15}},
        {"great-halls",
         {.rooms = 14,
          .minSize = 8,
          .maxSize = 15,
          .density = 50,
          .maxGap = 14,
          .hallwayWidth = 3,
          .roundRooms = 25}},
    };
}

/// A preset leaves the seed and the depth as they are.
inline Recipe withPreset(const Recipe& recipe, Recipe preset) {
    preset.seed = recipe.seed;
    preset.depth = recipe.depth;
    preset.generator = recipe.generator;
    preset.foreign = recipe.foreign;
    return preset;
}

} // namespace undercroft
