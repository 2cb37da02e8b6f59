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
        entries_.put(keyOf(box, name), {box, value});
        const int grid = gridOf(box);
        longest_[grid] = std::max({longest_[grid], box.width(), box.height()});
        gridsUsed_ = std::max(gridsUsed_, grid + 1);
    }

    void erase(const Box& box, const Word& name) {
        if (!box.empty())
            entries_.erase(keyOf(box, name));
    }

    /// Calls `test` for each box that intersects the window, until it returns true.
    template <class Test>
    bool any(const Box& window, Test test) const {
        for (int grid = 0; grid < gridsUsed_; ++grid) {
            const int size = longest_[grid];
            if (size == 0)
                continue;
            const int shift = shiftOf(grid);
            const Place firstColumn = columnOf(window.left() - size + 1, shift);
            const Place pastColumns = columnOf(window.right() - 1 + (1 << shift), shift);
            const Place lastRow = rowOf(window.bottom() - 1, grid);
            const Place rowStep = Place{1} << (lineBits + shift);
            for (Place row = rowOf(window.top() - size + 1, grid); row <= lastRow;) {
                auto it = entries_.lowerBound(row + firstColumn);
                for (; it != entries_.end() && it->key.place < row + pastColumns; ++it)
                    if (it->value.box.intersects(window) && test(it->value.value))
                        return true;
                if (it == entries_.end())
                    break;
                row = std::max(row + rowStep, it->key.place & -rowStep);
            }
        }
        return false;
    }

private:
    static constexpr int gridCount = 11;
    static constexpr int lineBits = 30;

    /// From the high bits down: the grid, the bucket's row and column, and the corner's within the bucket.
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

    static int shiftOf(int grid) { return 4 + 2 * grid; }
    static int gridOf(const Box& box) {
        int grid = 0;
        while (grid + 1 < gridCount && std::max(box.width(), box.height()) > 1 << shiftOf(grid))
            ++grid;
        return grid;
    }
    static Place line(int coordinate) {
        constexpr int half = 1 << (lineBits - 1);
        return static_cast<Place>(std::clamp(coordinate, -half, half - 1) + Place{half});
    }
    static Place columnOf(int x, int shift) { return line(x) >> shift << 2 * shift; }
    static Place rowOf(int y, int grid) {
        return static_cast<Place>(grid) << 2 * lineBits | line(y) >> shiftOf(grid)
                                                                         << (lineBits + shiftOf(grid));
    }
    static Key keyOf(const Box& box, const Word& name) {
        const int grid = gridOf(box);
        const int shift = shiftOf(grid);
        const Place within = (Place{1} << shift) - 1;
        return {rowOf(box.top(), grid) | columnOf(box.left(), shift) | (line(box.top()) & within) << shift |
                    (line(box.left()) & within),
                name};
    }

    SortedMap<Key, Filed> entries_;
    std::array<int, gridCount> longest_{}; ///< The longest side that each grid has ever held.
    int gridsUsed_ = 0;                    ///< The coarser ones have never held anything.
};

} // namespace undercroft
