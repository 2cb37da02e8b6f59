// The kinds of item that a level can hold.
#pragma once

#include "base/word.h"
#include "model/details.h"

#include <span>

namespace undercroft {

/// The kinds that the rules of play know by name.
namespace kinds {
inline constexpr std::string_view start = "start";
inline constexpr std::string_view exit = "exit";
inline constexpr std::string_view entrance = "entrance";
inline constexpr std::string_view key = "key";
inline constexpr std::string_view chest = "chest";
} // namespace kinds

/// The key that is spent on the lock that it opens.
inline constexpr std::string_view smallKey = "small";

/// The key names that have a colour and a shape of their own. Any other name will do as well.
inline constexpr std::array<std::string_view, 6> keyColours{"red",    "blue",   "green",
                                                            "yellow", "purple", "orange"};

/// Drawing order on a cell, lowest first.
namespace order {
inline constexpr int chest = 1;
inline constexpr int usual = 5;
inline constexpr int monster = 9;
} // namespace order

struct Kind {
    Word id;
    std::string glyph = "unknown";
    std::uint32_t colour = 0x8d8779; ///< As 0xRRGGBB.
    bool solid = false;
    int order = order::usual;

    friend bool operator==(const Kind&, const Kind&) = default;
};

std::span<const Kind> builtInKinds();

/// An unknown kind blocks nothing and is drawn with a neutral glyph.
const Kind& kindOf(const Word& id);

} // namespace undercroft
