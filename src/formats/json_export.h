// The JSON export: the level file, plus what a game would otherwise have to work out.
#pragma once

#include "model/level.h"

namespace undercroft {

std::string exportText(const Level& level);

} // namespace undercroft
