// A set of cells of any shape.
#pragma once

#include "geometry/box.h"

#include <boost/container/small_vector.hpp>

#include <span>
#include <vector>

namespace undercroft {

/// One straight stretch of an area's outline.
struct Side {
    Box wall; ///< The strip of cells just outside it.
    Direction out;

    Span span() const { return wall.span(across(axisOf(out))); }
};

using Sides = boost::container::small_vector<Side, 12>;

/// The smallest box that holds them all.
Box boundsOf(std::span<const Box> boxes);
/// Cells that two of them share count twice.
std::int64_t cellCountOf(std::span<const Box> boxes);

/// Held as boxes that do not overlap. The same cells always give the same boxes, in the same order.
class Area {
public:
    Area() = default;
    explicit Area(const Box& box) : bounds_(box.empty() ? Box() : box) {
        if (!box.empty())
            boxes_.push_back(box);
    }
    /// The union of the boxes, which may overlap.
    explicit Area(std::span<const Box> boxes);

    std::span<const Box> boxes() const { return {boxes_.data(), boxes_.size()}; }
    bool empty() const { return boxes_.empty(); }
    Box bounds() const { return bounds_; }
    std::int64_t cellCount() const { return cellCountOf(boxes()); }
    /// A roomy box inside it, where a label or a marker belongs.
    Box core() const;
    Cell centre() const { return core().centre(); }
    /// The area must not be empty.
    Cell nearest(Cell cell) const;
    Sides sides() const;
    Sides sides(Direction out) const;

    bool contains(Cell cell) const { return intersects(Box(cell)); }
    bool contains(const Box& box) const;
    bool intersects(const Box& box) const {
        return std::ranges::any_of(boxes_, [&](const Box& own) { return own.intersects(box); });
    }
    bool intersects(const Area& other) const;
    bool touches(const Box& box) const;
    bool touches(const Area& other) const;
    /// Whether every cell can be walked to from every other. False when empty.
    bool inOnePiece() const;
    /// The parts that can each be walked all over.
    std::vector<Area> pieces() const;

    Area grown(int by) const;

    template <class Visit>
    void forEachCell(Visit visit) const {
        for (const Box& box : boxes_)
            box.forEachCell(visit);
    }

    friend bool operator==(const Area&, const Area&) = default;
    friend Area operator+(Area area, Offset by);
    friend Area operator|(const Area& a, const Area& b);
    friend Area operator&(const Area& a, const Area& b);
    friend Area operator-(const Area& a, const Area& b);

private:
    /// The cells of `added` that are not in `removed`.
    Area(std::span<const Box> added, std::span<const Box> removed);

    boost::container::small_vector<Box, 1> boxes_;
    Box bounds_;
};

/// The steps between their closest cells. Neither may be empty.
int stepsBetween(const Area& a, const Area& b);

} // namespace undercroft
