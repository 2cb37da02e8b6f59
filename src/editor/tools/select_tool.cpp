#include "editor/tools/select_tool.h"

#include "layout/connect.h"
#include "layout/jostle.h"

namespace undercroft {
namespace {

class RoomDrag : public Drag {
public:
    RoomDrag(Document& document, Cell from) : document_(document), from_(from) {}

    void move(const Pointer& pointer) override {
        if (std::exchange(by_, pointer.cell - from_) == by_)
            return;
        Draft draft = document_.settled();
        if (moveRooms(draft.level, draft.selection.of<Room>(), by_) != Offset{})
            for (const RoomId& id : draft.selection.of<Room>())
                draft.level.change(id, [](Room& room) { room.pinned = true; });
        document_.preview(draft);
    }

    void finish(const Pointer& /*pointer*/, bool /*moved*/) override {
        Draft draft{document_.level(), document_.selection()};
        rejoin(draft.level, document_.settled().level);
        document_.commit(SelectTool::tr("Drag Room"), draft);
    }

private:
    Document& document_;
    Cell from_;
    Offset by_;
};

} // namespace

QString SelectTool::hint() const {
    return tr("Drag a room, and the level follows.");
}

std::unique_ptr<Drag> SelectTool::press(const Pointer& pointer) {
    const Room* room = level().rooms().at(pointer.cell);
    document().select(room ? Selection(room->id) : Selection());
    return room ? std::make_unique<RoomDrag>(document(), pointer.cell) : nullptr;
}

QCursor SelectTool::cursor(const Pointer& pointer) const {
    return level().rooms().at(pointer.cell) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

} // namespace undercroft
