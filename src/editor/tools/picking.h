// What is under the pointer, or inside a rubber band. Hidden and locked layers are passed over.
#pragma once

#include "editor/tools/tool.h"

namespace undercroft {

/// From the top down. Things too small to see are not picked.
std::vector<ThingId> thingsAt(const Workspace& workspace, const Pointer& pointer);

/// The things that lie wholly inside the box.
Selection thingsWithin(const Workspace& workspace, const Box& box);

Selection everythingPickable(const Workspace& workspace);

} // namespace undercroft
