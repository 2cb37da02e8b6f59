// The characters of a text map, besides # for wall, . for floor and + for a door.
#pragma once

#include <array>
#include <string_view>

namespace undercroft {

inline constexpr char archSymbol = '\'';
inline constexpr char secretSymbol = 'S';

struct ItemSymbol {
    char symbol;
    std::string_view kind;
};

inline constexpr std::array<ItemSymbol, 21> itemSymbols{
    {{'@', "start"},  {'>', "exit"},   {'<', "entrance"}, {'k', "key"},    {'=', "chest"}, {'$', "gold"},
     {'!', "health"}, {'^', "spikes"}, {'r', "rat"},      {'b', "bat"},    {'j', "slime"}, {'s', "spider"},
     {'g', "goblin"}, {'G', "ghost"},  {'O', "pillar"},   {'o', "column"}, {'*', "torch"}, {'%', "skeleton"},
     {'0', "barrel"}, {':', "rubble"}, {'"', "mushroom"}}};

} // namespace undercroft
