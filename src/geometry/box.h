// Half-open spans and rectangles of cells.
#pragma once

#include "geometry/cell.h"

#include <boost/config.hpp>
#include <boost/geometry/core/cs.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/register/point.hpp>

#include <algorithm>

BOOST_GEOMETRY_REGISTER_POINT_2D(undercroft::Cell, int, boost::geometry::cs::cartesian, x, y)

namespace undercroft {

/// From `lo` up to, but without, `hi`.
struct Span {
    int lo = 0;
    int hi = 0;

    int length() const { return std::max(0, hi - lo); }
    bool contains(int value) const { return lo <= value && value < hi; }
    /// Where a span of this length begins when it is centred on this one.
    int centred(int inner) const { return lo + (hi - lo - inner) / 2; }

    friend bool operator==(Span, Span) = default;
    friend Span operator&(Span a, Span b) { return {std::max(a.lo, b.lo), std::min(a.hi, b.hi)}; }
};

inline int overlap(Span a, Span b) {
    return (a & b).length();
}

/// A Boost.Geometry box read as half-open. Boost's own predicates read boxes as closed, so that two which
/// share an edge intersect; use the ones here instead.
class Box : public boost::geometry::model::box<Cell> {
public:
    Box() : box(Cell{}, Cell{}) {}
    Box(int x, int y, int width, int height) : box(Cell{x, y}, Cell{x + width, y + height}) {}
    Box(Span xs, Span ys) : box(Cell{xs.lo, ys.lo}, Cell{xs.hi, ys.hi}) {}
    explicit Box(Cell cell) : Box(cell.x, cell.y, 1, 1) {}

    static Box oriented(Axis axis, Span along, Span sideways) {
        return axis == Axis::X ? Box(along, sideways) : Box(sideways, along);
    }
    /// The smallest box that holds both cells.
    static Box spanning(Cell a, Cell b) { return Box(a) | Box(b); }

    int left() const { return min_corner().x; }
    int top() const { return min_corner().y; }
    /// The first column past the box, unlike QRect::right().
    int right() const { return max_corner().x; }
    int bottom() const { return max_corner().y; }
    int width() const { return right() - left(); }
    int height() const { return bottom() - top(); }
    Span xs() const { return {left(), right()}; }
    Span ys() const { return {top(), bottom()}; }
    Span span(Axis axis) const { return axis == Axis::X ? xs() : ys(); }
    Cell origin() const { return min_corner(); }
    Cell centre() const { return {xs().centred(1), ys().centred(1)}; }
    bool empty() const { return width() <= 0 || height() <= 0; }
    std::int64_t cellCount() const { return std::int64_t{xs().length()} * ys().length(); }

    bool contains(Cell cell) const { return xs().contains(cell.x) && ys().contains(cell.y); }
    bool contains(const Box& other) const { return (*this & other) == other; }
    /// Whether they share a cell.
    BOOST_FORCEINLINE bool intersects(const Box& other) const {
        const Box shared = *this & other;
        return std::min(shared.width(), shared.height()) > 0;
    }
    /// Whether they share a cell or an edge, so that one can be walked into from the other.
    bool touches(const Box& other) const {
        return grown(1, 0).intersects(other) || grown(0, 1).intersects(other);
    }

    Box grown(int byX, int byY) const {
        return {left() - byX, top() - byY, width() + 2 * byX, height() + 2 * byY};
    }
    Box grown(int by) const { return grown(by, by); }
    Box grown(Axis axis, int by) const { return axis == Axis::X ? grown(by, 0) : grown(0, by); }

    /// The strip, `depth` cells thick, that lies just outside one side.
    Box beyond(Direction side, int depth = 1) const {
        const Axis axis = axisOf(side);
        const int lo = ascends(side) ? span(axis).hi : span(axis).lo - depth;
        return oriented(axis, {lo, lo + depth}, span(across(axis)));
    }

    /// The cell of the box that is nearest to `cell`.
    Cell nearest(Cell cell) const {
        return {std::clamp(cell.x, left(), right() - 1), std::clamp(cell.y, top(), bottom() - 1)};
    }

    /// Row by row.
    template <class Visit>
    void forEachCell(Visit visit) const {
        for (int y = top(); y < bottom(); ++y)
            for (int x = left(); x < right(); ++x)
                visit(Cell{x, y});
    }

    friend bool operator==(const Box& a, const Box& b) { return a.xs() == b.xs() && a.ys() == b.ys(); }
    friend Box operator+(const Box& a, Offset by) {
        return {a.left() + by.dx, a.top() + by.dy, a.width(), a.height()};
    }
    friend Box operator&(const Box& a, const Box& b) { return {a.xs() & b.xs(), a.ys() & b.ys()}; }
    /// The smallest box that holds both.
    friend Box operator|(const Box& a, const Box& b) {
        if (a.empty() || b.empty())
            return a.empty() ? b : a;
        return {Span{std::min(a.left(), b.left()), std::max(a.right(), b.right())},
                Span{std::min(a.top(), b.top()), std::max(a.bottom(), b.bottom())}};
    }
};

/// The steps from the nearest cell of one box to the nearest cell of the other.
inline int stepsBetween(const Box& a, const Box& b) {
    const Cell inA = a.nearest(b.origin());
    return stepsBetween(inA, b.nearest(inA));
}

} // namespace undercroft
