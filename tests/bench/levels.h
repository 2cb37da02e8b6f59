// Levels of every size and of awkward shapes, on fresh seeds.
#pragma once

#include "model/level.h"

#include <QString>

namespace undercroft {

/// A number of rooms, or one of: huge, apart, zones, locks.
Level benchLevel(const QString& name);

} // namespace undercroft
