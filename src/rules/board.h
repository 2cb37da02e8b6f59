// The floor cell by cell, for work that visits a great many cells: the proof, zones and play.
#pragma once

#include "model/level.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace undercroft {

/// A cell's number on a Board. The spots of rock far from any floor all fall in one blank patch.
using Spot = std::int32_t;

/// What is on a cell, as bits.
using Marks = std::uint8_t;
namespace mark {
inline constexpr Marks room = 1;
inline constexpr Marks hallway = 2;
inline constexpr Marks floor = room | hallway;
inline constexpr Marks door = 4;
inline constexpr Marks gate = 8;
inline constexpr Marks item = 16;
inline constexpr Marks solid = 32;
inline constexpr Marks chest = 64;
inline constexpr Marks goal = 128; ///< A key or an exit.
} // namespace mark

/// Held in square patches, and only where there is floor, so rooms that are far apart cost nothing extra.
class Board {
public:
    /// Outside the window everything reads as rock.
    explicit Board(const Level& level, const Box& window = limits::world());

    /// Whether a board with this floor would have at most this many spots.
    static bool fitsIn(std::int64_t spots, std::span<const Box> floor);

    const Level& level() const { return level_; }

    /// One more than the highest spot, for arrays with a value for each.
    Spot size() const { return static_cast<Spot>(marks_.size()); }
    Spot spotAt(Cell cell) const;
    Cell cellOf(Spot spot) const {
        return patches_[spot / patchCells].corner + Offset{spot % side, spot % patchCells / side};
    }

    BOOST_FORCEINLINE Spot next(Spot spot, Direction direction) const {
        const int stride = axisOf(direction) == Axis::X ? 1 : side;
        const int edge = ascends(direction) ? side - 1 : 0;
        const int step = ascends(direction) ? stride : -stride;
        const Spot beyond =
            patches_[static_cast<unsigned>(spot) / patchCells].beside[static_cast<int>(direction)] +
            (spot & (patchCells - 1)) - step * (side - 1);
        return (spot & (side - 1) * stride) != edge * stride ? spot + step : beyond;
    }
    /// The next spot in each direction.
    BOOST_FORCEINLINE std::array<Spot, 4> round(Spot spot) const {
        return {next(spot, Direction::North), next(spot, Direction::East), next(spot, Direction::South),
                next(spot, Direction::West)};
    }

    Marks marksAt(Spot spot) const { return marks_[spot]; }
    bool has(Spot spot, Marks marks) const { return (marks_[spot] & marks) != 0; }
    /// Floor with nothing solid on it.
    bool isOpen(Spot spot) const { return isFloorWithout(spot, mark::solid); }
    /// In one comparison, since floor has the lowest marks.
    bool isFloorWithout(Spot spot, Marks marks) const {
        return (marks_[spot] & (mark::floor | marks)) - 1U < mark::floor;
    }

    const Found<Item>& itemsOffFloor() const { return itemsOffFloor_; }

    void block(Spot spot) { marks_[spot] |= mark::solid; }
    /// Notes an item that the level did not have.
    void addItem(Spot spot, const Word& kind) { marks_[spot] |= marksOf(kind); }

    /// Calls `visit(cell, spot)`, row by row. The box must be all floor.
    template <class Visit>
    void forEachSpot(const Box& box, Visit visit) const {
        Spot first = box.empty() ? 0 : spotAt(box.origin());
        for (int y = box.top(); y < box.bottom(); ++y, first = next(first, Direction::South)) {
            Spot spot = first;
            for (int x = box.left(); x < box.right(); ++x, spot = next(spot, Direction::East))
                visit(Cell{x, y}, spot);
        }
    }

    /// The steps to each spot from `from`, through doors of every kind; -1 where it takes more than `most`.
    std::vector<int> distancesFrom(Spot from, int most = std::numeric_limits<int>::max()) const;

private:
    static constexpr int side = 16;
    static constexpr int patchCells = side * side;

    struct Square {
        Cell corner;
        std::array<Spot, 4> beside{}; ///< The first spot of the next patch in each direction.
    };

    /// Calls `visit` with the corner of each patch that the box reaches into.
    template <class Visit>
    static void forEachCorner(const Box& box, Visit visit);
    Spot patchFor(Cell corner);
    void addFloor(const Box& box, Marks marks);
    Marks marksOf(const Word& kind) const;

    Level level_;
    std::vector<Word> solidKinds_;
    Found<Item> itemsOffFloor_;
    std::vector<Square> patches_;
    std::vector<Marks> marks_;
    boost::unordered_flat_map<Cell, Spot> firstSpots_; ///< By the corner of each patch.
};

} // namespace undercroft
