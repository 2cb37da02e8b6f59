// The handles that resize a room or a zone.
#pragma once

#include "editor/tools/tool.h"

namespace undercroft {

/// Null unless one room or zone is selected and the pointer is on one of its handles.
std::unique_ptr<Drag> pressHandle(Workspace& workspace, const Pointer& pointer);
std::optional<Qt::CursorShape> cursorOverHandle(const Workspace& workspace, const Pointer& pointer);
void paintHandles(QPainter& painter, const Workspace& workspace);

/// Gives the room this area, selects what comes of it, and tells the designer of any items that had to move.
void reshapeAndReport(Workspace& workspace, Draft& draft, const RoomId& room, const Area& area, Random& ids);

} // namespace undercroft
