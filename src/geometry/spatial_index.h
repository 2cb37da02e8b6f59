// Finds what lies in a window. Like the rest of a level, it is free to copy.
#pragma once

#include "base/sorted_map.h"
#include "base/word.h"
#include "geometry/box.h"

#include <array>

namespace undercroft {

/// A stack of grids, each with buckets four times as wide as the last. A box is filed once, by its top left
/// corner, in the finest grid whose buckets are at least its size. Answers come in an order that depends only
/// on the boxes and their names, never on the order of filing.
template <class Value>
class SpatialIndex {
public:
    /// Empty boxes are not filed.
    void put(const Box& box, const Word& name, Value value) {
        if (box.empty())
            return;
        const std::size_t before = entries_.size();
        entries_.put(keyOf(box, name), {box, value});
        counts_[gridOf(box)] += entries_.size() - before;
    }

    void erase(const Box& box, const Word& name) {
        if (box.empty())
            return;
        entries_.erase(keyOf(box, name));
        --counts_[gridOf(box)];
    }

    /// Calls `test` for each box that intersects the window, until it returns true.
    template <class Test>
    bool any(const Box& window, Test test) const {
        for (int grid = 0; grid < gridCount; ++grid) {
            if (counts_[grid] == 0)
                continue;
            const std::uint64_t firstColumn = line(window.left(), grid) - 1;
            const std::uint64_t lastColumn = line(window.right() - 1, grid);
            const std::uint64_t lastRow = rowOf(window.bottom() - 1, grid);
            for (std::uint64_t row = rowOf(window.top(), grid) - 1; row <= lastRow;) {
                auto it = entries_.lowerBound({row << lineBits | firstColumn, {}});
                for (; it != entries_.end() && it->key.bucket <= (row << lineBits | lastColumn); ++it)
                    if (it->value.box.intersects(window) && test(it->value.value))
                        return true;
                if (it == entries_.end())
                    break;
                row = std::max(row + 1, it->key.bucket >> lineBits);
            }
        }
        return false;
    }

private:
    static constexpr int gridCount = 12;
    static constexpr unsigned lineBits = 29;

    struct Key {
        std::uint64_t bucket = 0; ///< Grid, row and column, from the high bits down.
        Word name;
        friend auto operator<=>(const Key&, const Key&) = default;
    };
    struct Filed {
        Box box;
        Value value;
    };

    static int shiftOf(int grid) { return 4 + 2 * grid; }
    static int gridOf(const Box& box) {
        int grid = 0;
        while (grid + 1 < gridCount && std::max(box.width(), box.height()) > 1 << shiftOf(grid))
            ++grid;
        return grid;
    }
    static std::uint64_t line(int coordinate, int grid) {
        const int positive = (coordinate >> shiftOf(grid)) + (1 << (lineBits - 1));
        return static_cast<std::uint64_t>(positive);
    }
    static std::uint64_t rowOf(int y, int grid) {
        return static_cast<std::uint64_t>(grid) << lineBits | line(y, grid);
    }
    static Key keyOf(const Box& box, const Word& name) {
        const int grid = gridOf(box);
        return {rowOf(box.top(), grid) << lineBits | line(box.left(), grid), name};
    }

    SortedMap<Key, Filed> entries_;
    std::array<std::size_t, gridCount> counts_{};
};

} // namespace undercroft
