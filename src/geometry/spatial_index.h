// Finds what lies in a window. Like the rest of a level, it is free to copy.
#pragma once

#include "base/sorted_map.h"
#include "base/word.h"
#include "geometry/box.h"

#include <array>

namespace undercroft {

/// Boxes are filed in bands that run across the map, from left to right, by their top left corner. Each tier
/// has bands four times as tall as the last, and a box goes in the lowest that suits its size. Answers come
/// in an order that depends only on the boxes and their names, never on the order of filing.
template <class Value>
class SpatialIndex {
public:
    /// Empty boxes are not filed.
    void put(const Box& box, const Word& name, Value value) {
        if (box.empty())
            return;
        entries_.put(keyOf(box, name), {box, value});
        const int tier = tierOf(box);
        largest_[tier] = {std::max(largest_[tier].dx, box.width()),
                          std::max(largest_[tier].dy, box.height())};
        tiersUsed_ = std::max(tiersUsed_, tier + 1);
    }
    void erase(const Box& box, const Word& name) {
        if (!box.empty())
            entries_.erase(keyOf(box, name));
    }

    /// Calls `test(box, value)` for each box that intersects the window, until it returns true.
    template <class Test>
    bool any(const Box& window, Test test) const {
        for (int tier = 0; tier < tiersUsed_; ++tier) {
            const Offset size = largest_[tier];
            if (size.dx == 0)
                continue;
            const Place firstColumn = columnOf(window.left() - size.dx + 1, tier);
            const Place pastColumns = columnOf(window.right(), tier);
            const Place lastBand = bandOf(window.bottom() - 1, tier);
            const Place bandStep = Place{1} << (lineBits + shiftOf(tier));
            for (Place band = bandOf(window.top() - size.dy + 1, tier); band <= lastBand;) {
                auto it = entries_.lowerBound(band + firstColumn);
                for (; it != entries_.end() && it->key.place < band + pastColumns; ++it)
                    if (it->value.box.intersects(window) && test(it->value.box, it->value.value))
                        return true;
                if (it == entries_.end())
                    break;
                band = std::max(band + bandStep, it->key.place & -bandStep);
            }
        }
        return false;
    }

private:
    static constexpr int tierCount = 11;
    static constexpr int lineBits = 30;

    /// From the high bits down: the tier, the band, the column, and the row within the band.
    using Place = std::uint64_t;
    struct Key {
        Place place = 0;
        Word name;
        friend bool operator==(const Key&, const Key&) = default;
        friend bool operator<(const Key& a, Place b) { return a.place < b; }
        friend bool operator<(const Key& a, const Key& b) {
            if (a.place == b.place) [[unlikely]]
                return a.name < b.name;
            return a.place < b.place;
        }
    };
    struct Filed {
        Box box;
        Value value;
    };

    static int shiftOf(int tier) { return 5 + 2 * tier; }
    static int tierOf(const Box& box) {
        int tier = 0;
        while (tier + 1 < tierCount && std::max(box.width(), box.height()) > 1 << shiftOf(tier))
            ++tier;
        return tier;
    }
    static Place line(int coordinate) {
        constexpr int half = 1 << (lineBits - 1);
        return static_cast<Place>(std::clamp(coordinate, -half, half - 1) + Place{half});
    }
    static Place columnOf(int x, int tier) { return line(x) << shiftOf(tier); }
    static Place bandOf(int y, int tier) {
        const Place top = line(y) >> shiftOf(tier) << shiftOf(tier);
        return (static_cast<Place>(tier) << lineBits | top) << lineBits;
    }
    static Key keyOf(const Box& box, const Word& name) {
        const int tier = tierOf(box);
        const Place row = line(box.top()) & ((Place{1} << shiftOf(tier)) - 1);
        return {bandOf(box.top(), tier) | columnOf(box.left(), tier) | row, name};
    }

    SortedMap<Key, Filed> entries_;
    std::array<Offset, tierCount> largest_{}; ///< The greatest width and height that each tier has ever held.
    int tiersUsed_ = 0;                       ///< The higher ones have never held anything.
};

} // namespace undercroft
