// Shortest walks over the board.
#pragma once

#include "rules/board.h"

namespace undercroft {

using Moves = std::vector<Direction>;

/// Keeps its scratch space between searches, so each costs only what it visits.
class PathFinder {
public:
    explicit PathFinder(const Board& board) : board_(&board), visits_(board.size()) {}

    /// Decides between ways that are equally short.
    void lookFirst(Direction direction) { std::ranges::rotate(order_, std::ranges::find(order_, direction)); }

    /// The fewest moves to a spot that `isGoal`, stepping only where `mayStep(from, to, direction)` allows.
    template <class IsGoal, class MayStep>
    std::optional<Moves> find(Spot from, IsGoal isGoal, MayStep mayStep,
                              std::size_t mostSpots = std::numeric_limits<std::size_t>::max()) {
        search_ += 4;
        visits_[from] = search_;
        todo_.assign(1, from);
        for (std::size_t i = 0; i < todo_.size() && i < mostSpots; ++i) {
            const Spot spot = todo_[i];
            if (isGoal(spot))
                return movesTo(from, spot);
            const std::array<Spot, 4> round = board_->round(spot);
            for (const Direction direction : order_) {
                const Spot next = round[static_cast<int>(direction)];
                if (visits_[next] < search_ && board_->isOpen(next) && mayStep(spot, next, direction)) {
                    visits_[next] = search_ + static_cast<std::uint32_t>(direction);
                    todo_.push_back(next);
                }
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
    std::vector<std::uint32_t> visits_; ///< The number of the search that reached each spot, plus the way in.
    std::uint32_t search_ = 0;
    std::vector<Spot> todo_;
};

/// As a string of n, e, s and w.
inline std::string lettersOf(const Moves& moves) {
    std::string letters;
    for (const Direction move : moves)
        letters += std::string_view("nesw")[static_cast<int>(move)];
    return letters;
}

} // namespace undercroft
