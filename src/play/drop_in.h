// Where a game begins, other than at the start.
#pragma once

#include "rules/walk.h"

namespace undercroft {

/// A walk that begins at the cell, with the keys that it takes to get there.
std::optional<Walk> walkFrom(const Board& board, Cell from);

} // namespace undercroft
