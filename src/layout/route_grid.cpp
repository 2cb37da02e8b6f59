#include "layout/route_grid.h"

#include <queue>

#include <limits>

namespace undercroft {
namespace {

constexpr int bendCost = 6 * RouteGrid::stepCost;
constexpr int crossingCost = 8 * RouteGrid::stepCost;
constexpr std::uint8_t closedBothWays = 0b011;
constexpr std::uint8_t fence = 0b111;

std::uint8_t bitOf(Axis axis) {
    return axis == Axis::X ? 0b01 : 0b10;
}

int indexIn(const std::vector<int>& lines, int coordinate) {
    return static_cast<int>(std::ranges::lower_bound(lines, coordinate) - lines.begin());
}

std::vector<int> linesOn(Axis axis, const Box& window, std::span<const RouteGrid::Obstacle> obstacles,
                         std::span<const Cell> landmarks) {
    const Span range = window.span(axis);
    std::vector<int> lines{range.lo, range.hi - 1};
    lines.reserve(3 * obstacles.size() + landmarks.size() + 4);
    // One line on each side to pass by, and one inside so that no edge leaps the obstacle.
    for (const RouteGrid::Obstacle& obstacle : obstacles) {
        const Span span = obstacle.box.span(axis);
        lines.insert(lines.end(), {span.lo - 1, span.lo, span.hi});
    }
    for (const Cell landmark : landmarks)
        lines.push_back(landmark.on(axis));
    std::erase_if(lines, [&](int line) { return !range.contains(line); });
    lines.insert(lines.end(), {range.lo - 1, range.hi});
    std::ranges::sort(lines);
    lines.erase(std::ranges::unique(lines).begin(), lines.end());
    return lines;
}

int stateOf(int node, Direction heading) {
    return node * 4 + static_cast<int>(heading);
}

} // namespace

RouteGrid::RouteGrid(const Box& window, std::span<const Obstacle> obstacles, std::span<const Cell> landmarks)
    : xs_(linesOn(Axis::X, window, obstacles, landmarks)),
      ys_(linesOn(Axis::Y, window, obstacles, landmarks)),
      closed_(xs_.size() * ys_.size(), fence) {
    const auto eachNode = [&](const Box& box, auto change) {
        const Span xs{indexIn(xs_, box.left()), indexIn(xs_, box.right())};
        const Span ys{indexIn(ys_, box.top()), indexIn(ys_, box.bottom())};
        Box(xs, ys).forEachCell([&](Cell node) { change(closed_[node.y * columns() + node.x]); });
    };
    eachNode(window, [](std::uint8_t& node) { node = 0; });
    for (const Obstacle& obstacle : obstacles) {
        const std::uint8_t bits = obstacle.crossable ? bitOf(across(*obstacle.crossable)) : closedBothWays;
        eachNode(obstacle.box, [&](std::uint8_t& node) { node |= bits; });
    }
}

int RouteGrid::nodeAt(Cell cell) const {
    return indexIn(ys_, cell.y) * columns() + indexIn(xs_, cell.x);
}

bool RouteGrid::isOpen(Cell cell, Axis axis) const {
    return cell.x <= xs_.back() && cell.y <= ys_.back() && (closed_[nodeAt(cell)] & bitOf(axis)) == 0;
}

bool RouteGrid::canStep(int node, Direction direction) const {
    return ((closed_[node] | closed_[node + strideOf(direction)]) & bitOf(axisOf(direction))) == 0;
}

RouteGrid::Reach RouteGrid::flood(std::span<const Port> from, std::span<const Port> to) const {
    enum Mark : std::uint8_t { Unseen, Seen, Goal };
    std::vector<Mark> marks(closed_.size(), Unseen);
    for (const Port& port : to)
        marks[nodeAt(port.at)] = Goal;
    std::vector<int> todo;
    for (const Port& port : from)
        todo.push_back(nodeAt(port.at));
    Reach reach = Reach::Sealed;
    for (std::size_t i = 0; i < todo.size(); ++i) {
        const int node = todo[i];
        if (marks[node] == Goal)
            return Reach::Open;
        for (const Direction direction : directions) {
            const int next = node + strideOf(direction);
            if (closed_[next] == fence)
                reach = Reach::Cramped;
            if (marks[next] == Seen || !canStep(node, direction))
                continue;
            if (marks[next] == Unseen)
                marks[next] = Seen;
            todo.push_back(next);
        }
    }
    return reach;
}

RouteGrid::Reach RouteGrid::reach(std::span<const Port> starts, std::span<const Port> goals) const {
    if (starts.empty() || goals.empty())
        return Reach::Sealed;
    const Reach forwards = flood(starts, goals);
    return forwards == Reach::Cramped ? flood(goals, starts) : forwards;
}

std::optional<RouteGrid::Path> RouteGrid::cheapestPath(std::span<const Port> starts,
                                                       std::span<const Port> goals, bool anyHeading) const {
    struct Best {
        int cost = std::numeric_limits<int>::max();
        int before = 0; ///< The state that led here, or -1 - the index of the start.
    };
    std::vector<Best> best(closed_.size() * 4);
    Box target;
    std::vector<std::pair<int, const Port*>> goalNodes;
    for (const Port& goal : goals) {
        target = target | Box(goal.at);
        goalNodes.emplace_back(nodeAt(goal.at), &goal);
    }
    std::ranges::sort(goalNodes);

    const auto estimate = [&](int state) {
        const Cell cell = cellOf(state / 4);
        return best[state].cost + stepCost * stepsBetween(cell, target.nearest(cell));
    };
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> open;
    const auto offer = [&](int state, Best way) {
        if (way.cost < best[state].cost) {
            best[state] = way;
            open.emplace(estimate(state), state);
        }
    };
    for (int i = 0; i < std::ssize(starts); ++i)
        offer(stateOf(nodeAt(starts[i].at), starts[i].heading), {starts[i].cost, -1 - i});

    Best finish;
    const Port* goalTaken = nullptr;
    while (!open.empty() && open.top().first < finish.cost) {
        const auto [promised, state] = open.top();
        open.pop();
        if (promised != estimate(state))
            continue;
        const int node = state / 4;
        const auto heading = static_cast<Direction>(state % 4);
        const auto costGoing = [&, cost = best[state].cost](Direction way) {
            return cost + (way == heading ? 0 : bendCost);
        };
        for (const auto& [_, goal] :
             std::ranges::equal_range(goalNodes, node, {}, &std::pair<int, const Port*>::first)) {
            const Direction last = anyHeading ? heading : goal->heading;
            if (last != opposite(heading) && costGoing(last) + goal->cost < finish.cost) {
                finish = {costGoing(last) + goal->cost, state};
                goalTaken = goal;
            }
        }
        for (const Direction way : directions) {
            if (way == opposite(heading) || !canStep(node, way))
                continue;
            const int next = node + strideOf(way);
            const int price =
                stepCost * stepsBetween(cellOf(node), cellOf(next)) + (closed_[next] ? crossingCost : 0);
            offer(stateOf(next, way), {costGoing(way) + price, state});
        }
    }
    if (!goalTaken)
        return std::nullopt;

    std::vector<Cell> points;
    int state = finish.before;
    for (; state >= 0; state = best[state].before)
        points.push_back(cellOf(state / 4));
    std::ranges::reverse(points);
    return Path{starts[-1 - state], *goalTaken, std::move(points), static_cast<Direction>(finish.before % 4)};
}

} // namespace undercroft
