// A value for every cell of a box.
#pragma once

#include "geometry/area.h"

#include <vector>

namespace undercroft {

template <class T>
class Grid {
public:
    explicit Grid(const Box& box, T blank = {})
        : box_(box), blank_(blank), values_(static_cast<std::size_t>(box.cellCount()), blank) {}

    const Box& box() const { return box_; }

    /// Cells outside the box read as blank.
    T operator[](Cell cell) const { return box_.contains(cell) ? values_[indexOf(cell)] : blank_; }

    /// The part outside the grid is ignored.
    void fill(const Box& box, T value) {
        const Box inside = box & box_;
        if (inside.empty())
            return;
        for (int y = inside.top(); y < inside.bottom(); ++y)
            std::fill_n(&values_[indexOf({inside.left(), y})], inside.width(), value);
    }

    std::span<const T> row(int y) const {
        return {&values_[indexOf({box_.left(), y})], static_cast<std::size_t>(box_.width())};
    }

private:
    std::size_t indexOf(Cell cell) const {
        return static_cast<std::size_t>(cell.y - box_.top()) * box_.width() + (cell.x - box_.left());
    }

    Box box_;
    T blank_;
    std::vector<T> values_;
};

} // namespace undercroft
