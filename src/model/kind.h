// A kind of item.
#pragma once

#include "base/word.h"
#include "model/details.h"

namespace undercroft {

/// Drawing order on a cell, lowest first.
namespace order {
inline constexpr int chest = 1;
inline constexpr int usual = 5;
inline constexpr int monster = 9;
} // namespace order

struct Kind {
    Word id;
    std::string glyph = "unknown";
    Shared<std::string> image;       ///< The bytes of a PNG, which is drawn instead of the glyph.
    std::uint32_t colour = 0x8d8779; ///< As 0xRRGGBB.
    bool solid = false;
    int order = order::usual;
    bool shared = false; ///< It is kept in the level's library, and this is a copy.
    Details details;     ///< Its properties are the defaults for items of this kind.

    friend bool operator==(const Kind&, const Kind&) = default;
};

using Kinds = std::map<Word, Kind>;

} // namespace undercroft
