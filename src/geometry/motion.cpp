#include "geometry/motion.h"

#include <vector>

namespace undercroft {

Motion Motion::within(const Box& box, int quarterTurns, bool flipped) {
    Motion motion{flipped, quarterTurns, {}};
    const Box turned = motion(box);
    // Rounding towards zero makes a second quarter turn take back the half cell that the first one lost.
    const Offset slack{(box.width() - turned.width()) / 2, (box.height() - turned.height()) / 2};
    motion.shift = box.origin() + slack - turned.origin();
    return motion;
}

Cell Motion::operator()(Cell cell) const {
    if (flipped)
        cell.x = -cell.x;
    for (int turn = 0; turn < quarterTurns; ++turn)
        cell = {-cell.y, cell.x};
    return cell + shift;
}

Box Motion::operator()(const Box& box) const {
    return Box::spanning((*this)(box.origin()), (*this)(Cell{box.right() - 1, box.bottom() - 1}));
}

Area Motion::operator()(const Area& area) const {
    if (!flipped && quarterTurns == 0)
        return area + shift;
    std::vector<Box> boxes;
    for (const Box& box : area.boxes())
        boxes.push_back((*this)(box));
    return Area(boxes);
}

} // namespace undercroft
