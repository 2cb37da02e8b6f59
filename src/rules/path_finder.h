// Shortest walks over the board.
#pragma once

#include "rules/frontier.h"

namespace undercroft {

using Moves = std::vector<Direction>;

/// Keeps its scratch space between searches, so each costs only what it visits.
class PathFinder {
public:
    explicit PathFinder(const Board& board) : board_(&board), visits_(board.size()) {
        for (Spot spot = 0; spot < board.size(); ++spot)
            visits_[spot] = static_cast<std::uint32_t>(board.isOpen(spot)) - 1;
    }

    /// Decides between ways that are equally short.
    void lookFirst(Direction direction) { std::ranges::rotate(order_, std::ranges::find(order_, direction)); }

    /// The fewest moves to a spot that `isGoal`, over open floor. A step onto or off a spot with one of the
    /// `notable` marks also needs `mayStep(from, to, direction)`.
    template <class IsGoal, class MayStep>
    std::optional<Moves> find(Spot from, IsGoal isGoal, Marks notable, MayStep mayStep,
                              std::size_t mostSpots = std::numeric_limits<std::size_t>::max()) {
        const std::uint32_t search = search_ += 4;
        visits_[from] = std::max(visits_[from], search);
        for (frontier_.restartAt(from); !frontier_.empty() && frontier_.taken() < mostSpots;) {
            const Spot spot = frontier_.take();
            if (isGoal(spot))
                return movesTo(from, spot);
            const std::array<Spot, 4> round = board_->round(spot);
            for (const Direction direction : order_) {
                const Spot next = round[static_cast<int>(direction)];
                bool isNew = visits_[next] < search;
                if (((board_->marksAt(spot) | board_->marksAt(next)) & notable) != 0) [[unlikely]]
                    isNew = isNew && mayStep(spot, next, direction);
                visits_[next] += static_cast<std::uint32_t>(isNew) *
                                 (search + static_cast<std::uint32_t>(direction) - visits_[next]);
                frontier_.offer(next, isNew);
            }
        }
        return std::nullopt;
    }

private:
    Moves movesTo(Spot from, Spot spot) const {
        Moves moves;
        for (; spot != from; spot = board_->next(spot, opposite(moves.back())))
            moves.push_back(static_cast<Direction>(visits_[spot] - search_));
        std::ranges::reverse(moves);
        return moves;
    }

    const Board* board_;
    std::array<Direction, 4> order_ = directions;
    /// The number of the search that reached each spot, plus the way in. Rock has the highest number of all.
    std::vector<std::uint32_t> visits_;
    std::uint32_t search_ = 0;
    Frontier frontier_;
};

/// As a string of n, e, s and w.
inline std::string lettersOf(const Moves& moves) {
    std::string letters;
    for (const Direction move : moves)
        letters += std::string_view("nesw")[static_cast<int>(move)];
    return letters;
}

} // namespace undercroft
