// What reading a file gives.
#pragma once

#include "model/level.h"

#include <QStringList>

namespace undercroft {

struct Opened {
    Level level;
    QStringList notices;   ///< What had to be mended, changed or left out.
    bool imported = false; ///< It is not a level file, so Save must not write over it.
};

} // namespace undercroft
