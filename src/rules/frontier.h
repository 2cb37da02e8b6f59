// The queue of a flood over the board.
#pragma once

#include "rules/board.h"

namespace undercroft {

/// Whether a neighbour is new cannot be guessed, and a wrong guess costs the processor more than all the rest
/// of the step. So floods decide by arithmetic, and this takes a spot or leaves it without a branch.
class Frontier {
public:
    void restartAt(Spot spot) {
        spots_.front() = spot;
        taken_ = 0;
        size_ = 1;
    }
    bool empty() const { return taken_ == size_; }
    std::size_t taken() const { return taken_; }
    /// The oldest. After it, there is room to offer its four neighbours.
    Spot take() {
        if (size_ + directions.size() > spots_.size())
            spots_.resize(2 * spots_.size());
        return spots_[taken_++];
    }
    void offer(Spot spot, bool wanted) {
        spots_[size_] = spot;
        size_ += static_cast<std::size_t>(wanted);
    }

private:
    std::vector<Spot> spots_ = std::vector<Spot>(1'024);
    std::size_t taken_ = 0;
    std::size_t size_ = 0;
};

} // namespace undercroft
