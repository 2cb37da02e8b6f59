#include "generate/styles.h"

namespace undercroft {
namespace {

/// A lot includes the wall on its right and the one below it.
class Surveyor {
public:
    explicit Surveyor(Groundwork& work) : work_(work), least_(work.sides().least + 1) {}

    void divide(const Box& lot, int rooms) {
        const Axis axis =
            lot.width() * work_.random.between(80, 125) >= lot.height() * 100 ? Axis::X : Axis::Y;
        if (rooms <= 1 || !(cut(lot, rooms, axis) || cut(lot, rooms, across(axis))))
            lots.push_back(lot);
    }

    std::vector<Box> lots;
    std::vector<Box> corridors;

private:
    std::int64_t capacityOf(const Box& lot) const {
        return std::int64_t{lot.width() / least_} * (lot.height() / least_);
    }

    /// A cut between wings of the building is a corridor; other cuts are just a wall.
    bool cut(const Box& lot, int rooms, Axis axis) {
        const Span along = lot.span(axis);
        const Span sideways = lot.span(across(axis));
        const int corridor =
            rooms >= 9 && rooms <= 80 && along.length() > 4 * least_ ? work_.recipe().hallwayWidth + 1 : 0;
        const int length = along.length() - corridor;
        if (length < 2 * least_)
            return false;
        const int at =
            along.lo + std::clamp(length * work_.random.between(35, 65) / 100, least_, length - least_);
        const Box first = Box::oriented(axis, {along.lo, at}, sideways);
        const Box second = Box::oriented(axis, {at + corridor, along.hi}, sideways);
        if (corridor > 0)
            corridors.push_back(Box::oriented(axis, {at, at + corridor - 1}, {sideways.lo, sideways.hi - 1}));
        const std::int64_t fair = (std::int64_t{rooms} * (at - along.lo) + length / 2) / length;
        const auto share = static_cast<int>(std::clamp<std::int64_t>(
            std::min(std::max(fair, rooms - capacityOf(second)), capacityOf(first)), 1, rooms - 1));
        divide(first, share);
        divide(second, rooms - share);
        return true;
    }

    Groundwork& work_;
    int least_;
};

} // namespace

void bspRooms(Groundwork& work) {
    const Range sides = work.sides();
    // A little over the middle size, so that rooms can be cut unevenly.
    const std::int64_t pitch =
        (sides.least + sides.most + 1) / 2 + 1 + (sides.most - sides.least < 3 ? 1 : 0);
    const int rooms =
        work.roomsLeft +
        2 * static_cast<int>(std::min<std::int64_t>(std::ssize(work.level.rooms()), work.roomsLeft));
    const Box map = work.mapOf(rooms * pitch * pitch * (135 - work.recipe().density / 2) / 100);
    Surveyor surveyor(work);
    surveyor.divide(map, static_cast<int>(std::clamp<std::int64_t>(map.cellCount() / (pitch * pitch),
                                                                   work.roomsLeft, rooms)));

    for (const Box& corridor : surveyor.corridors)
        if (work.isClear(corridor, 1))
            work.stake(Area(corridor), RoomKind::Corridor);
    std::ranges::stable_sort(surveyor.lots, {},
                             [&](const Box& lot) { return stepsBetween(lot.centre(), work.middle); });
    for (const Box& lot : surveyor.lots) {
        // A lot that is too large keeps the end that is nearer the middle.
        const auto within = [&](Axis axis) {
            const Span span{lot.span(axis).lo, lot.span(axis).hi - 1};
            const int length = std::min(span.length(), sides.most);
            return lot.centre().on(axis) < work.middle.on(axis) ? Span{span.hi - length, span.hi}
                                                                : Span{span.lo, span.lo + length};
        };
        const Box box(within(Axis::X), within(Axis::Y));
        if (work.roomsLeft > 0 && std::min(box.width(), box.height()) >= sides.least && work.isClear(box, 1))
            work.stake(work.random.chance(40) ? work.randomShape(box) : Area(box));
    }
}

} // namespace undercroft
