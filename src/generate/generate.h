// Makes a complete level from a recipe, round whatever is pinned.
#pragma once

#include "generate/styles.h"

namespace undercroft {

/// Raise it whenever a seed would give another level than before. tests/fixtures/seeds.txt holds it to that.
inline constexpr int generatorVersion = 3;

inline constexpr std::array<std::string_view, 4> styles{"scatter", "classic", "bsp", "cyclic"};

/// Settings that no level can meet.
struct Impossible : std::exception {
    enum class Cause : std::uint8_t {
        UnknownStyle,
        SizesReversed,
        TooManyPinned, ///< `count` rooms are pinned or in set pieces.
        RoomsDoNotFit, ///< `count` fit within the map's bounds.
        LocksDoNotFit, ///< `count` fit.
        TooMuchFloor,
    };

    explicit Impossible(Cause why, int howMany = 0) : cause(why), count(howMany) {}
    Cause cause;
    int count;
};

struct Generated {
    Level level;
    int keptRooms = 0;
    int newRooms = 0;
    std::vector<Push> pushes;
};

/// What is to be generated, besides what is kept.
struct Order {
    int rooms = 0;
    int loops = 0;
    int locks = Recipe::automatic; ///< In all.
    bool allLocksNeeded = false;
    std::optional<Box> region; ///< Where the rooms should go, if it is not the whole map.
    Ids<Room> closed;          ///< Kept rooms that new hallways should stay away from.
    Ids<Hallway> shortcuts;    ///< Kept one-way hallways whose ends need another way between them.
    std::string seed;
    bool furnish = true;
};

/// Runs every stage round the level's pinned rooms; unpinned rooms are joined and furnished like new ones. If
/// what was kept has locks or keys, it tries until the proof finds the result sound and all of it within
/// reach, or else gives its best attempt. Throws Impossible.
Generated build(const Level& kept, Order order, Cancel cancel);

/// The kept one-way hallways that used to have a way round them. They stay shortcuts, and never the only way.
Ids<Hallway> shortcutsAmong(const Level& old, const Level& kept);

/// The pinned rooms with their contents and the hallways between them, and the zones and the header.
Level pinnedPartOf(const Level& level);

/// Keeps the pinned part and generates the rest from the level's recipe. Throws Impossible.
Generated regenerate(const Level& level, Cancel cancel = {});

Level generate(const Recipe& recipe, Cancel cancel = {});

/// A level with no floor, which regenerates to the one below: the same recipe, kinds and level-wide zones.
Level planOfNextFloor(const Level& level);

/// Only the first stages: rooms, hallways and doors, which is what other generators are timed against.
Level generateLayout(const Recipe& recipe);

} // namespace undercroft
