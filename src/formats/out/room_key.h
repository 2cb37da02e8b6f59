// The game master's key: what is in each room and hallway, in words.
#pragma once

#include "model/level.h"

#include <QTextDocument>

namespace undercroft {

/// Adds an entry for each room in the frame, by number, and then for each hallway that has something to tell.
void writeRoomKey(QTextDocument& document, const Level& level, const Box& frame);

} // namespace undercroft
