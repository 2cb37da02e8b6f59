// A* with a cost for bends, over only those rows and columns where something begins or ends.
#pragma once

#include "geometry/box.h"

#include <span>
#include <vector>

namespace undercroft {

/// Far-apart rooms therefore cost no more than near ones. The walker is a point: obstacles arrive already
/// grown by the hallway's width.
class RouteGrid {
public:
    struct Obstacle {
        Box box;
        std::optional<Axis> crossable; ///< It may be passed along this axis, at a price.
    };

    /// Where a path may begin or end, which way it is going there, and what that choice costs.
    struct Port {
        Cell at;
        Direction heading;
        int cost = 0;
    };

    struct Path {
        Port start;
        Port goal;
        std::vector<Cell> points; ///< Every node passed, from the start to the goal.
        Direction arrival;
    };

    enum class Reach : std::uint8_t {
        Open,    ///< There is a path.
        Cramped, ///< A larger window might have one.
        Sealed,  ///< One end is walled in.
    };

    static constexpr int stepCost = 2;

    /// Ports must lie on lines: `landmarks` adds a row and a column through each of its cells.
    RouteGrid(const Box& window, std::span<const Obstacle> obstacles, std::span<const Cell> landmarks);

    std::span<const int> lines(Axis axis) const { return axis == Axis::X ? xs_ : ys_; }
    bool isOpen(Cell cell, Axis axis) const;

    Reach reach(std::span<const Port> starts, std::span<const Port> goals) const;

    /// With `anyHeading`, the path may arrive at a goal from any side at no cost.
    std::optional<Path> cheapestPath(std::span<const Port> starts, std::span<const Port> goals,
                                     bool anyHeading) const;

private:
    int nodeAt(Cell cell) const;
    Cell cellOf(int node) const { return {xs_[node % columns()], ys_[node / columns()]}; }
    int columns() const { return static_cast<int>(xs_.size()); }
    int strideOf(Direction direction) const {
        return stepOf(direction).dx + stepOf(direction).dy * columns();
    }
    bool canStep(int node, Direction direction) const;
    Reach flood(std::span<const Port> from, std::span<const Port> to) const;

    std::vector<int> xs_;
    std::vector<int> ys_;
    std::vector<std::uint8_t>
        closed_; ///< For each node, a bit for each axis. The outermost nodes are a fence.
};

} // namespace undercroft
