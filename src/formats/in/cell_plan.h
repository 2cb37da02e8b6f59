// Recovers rooms and hallways from floor that is given cell by cell.
#pragma once

#include "model/level.h"

#include <QStringList>

namespace undercroft {

struct CellPlan {
    /// The most cells that a map given this way may have.
    static constexpr std::int64_t mostCells = 16'000'000;

    std::vector<Room> rooms; ///< With areas that may be in pieces, and no ids.
    std::set<Cell> passages; ///< All other floor, doors included.
    std::map<Cell, Door> doors;

    /// Passage that branches or ends becomes a corridor room, and the runs between become hallways.
    void build(Level& level, Random& ids, QStringList& notices) const;
};

} // namespace undercroft
