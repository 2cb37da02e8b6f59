// One Page Dungeon has keys only in its prose. This makes them, and its gate, real.
#pragma once

#include "formats/opened.h"

namespace undercroft {

/// If a note speaks of a keyhole, locks the door tagged "gate" and puts a key in each room whose note speaks
/// of one.
void lockWatabouGate(Opened& opened, Random& ids);

} // namespace undercroft
