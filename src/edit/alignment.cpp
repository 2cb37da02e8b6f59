#include "edit/alignment.h"

#include "edit/pins.h"
#include "edit/refused.h"
#include "layout/jostle.h"
#include "layout/reroute.h"

namespace undercroft {
namespace {

/// The way that the line runs.
Direction courseOf(Alignment alignment) {
    return alignment < Alignment::Top ? Direction::South : Direction::East;
}

int lineOf(const Box& box, Alignment alignment) {
    const Span span = box.span(across(axisOf(courseOf(alignment))));
    return span.lo + span.length() * (static_cast<int>(alignment) % 3) / 2;
}

/// How far each span has to shift for a wall to fit between it and the next. Spans that crowd each other form
/// a crowd, which is centred on where they were.
std::vector<int> shiftsToPart(std::span<const Span> spans) {
    struct Crowd {
        std::int64_t count;
        std::int64_t sum; ///< Of where each span would have the whole row begin.

        std::int64_t start() const { return sum / count; }
    };
    std::vector<std::int64_t> wishes;
    std::vector<Crowd> crowds;
    std::int64_t length = 0;
    for (const Span span : spans) {
        Crowd crowd{1, wishes.emplace_back(span.lo - length)};
        length += span.length() + 1;
        for (; !crowds.empty() && crowds.back().start() > crowd.start(); crowds.pop_back())
            crowd = {crowd.count + crowds.back().count, crowd.sum + crowds.back().sum};
        crowds.push_back(crowd);
    }
    std::vector<int> shifts;
    for (const Crowd crowd : crowds)
        for (std::int64_t i = 0; i < crowd.count; ++i)
            shifts.push_back(static_cast<int>(crowd.start() - wishes[shifts.size()]));
    return shifts;
}

} // namespace

void lineUpRooms(Level& level, const Ids<Room>& rooms, Alignment alignment, int line, Cancel cancel) {
    const Level before = level;
    const Direction course = courseOf(alignment);
    const Axis axis = axisOf(course);
    const Offset sideways{stepOf(course).dy, stepOf(course).dx};
    std::vector<const Room*> row;
    for (const RoomId& id : rooms)
        row.push_back(&before[id]);
    std::ranges::stable_sort(row, {}, [&](const Room* room) { return room->bounds().centre().on(axis); });
    std::vector<Span> spans;
    spans.reserve(row.size());
    for (const Room* room : row)
        spans.push_back(room->bounds().span(axis));
    const std::vector<int> shifts = shiftsToPart(spans);

    int firstFree = limits::world().span(axis).lo;
    for (std::size_t i = 0; i < row.size(); ++i) {
        cancel.check();
        const Area& area = row[i]->area;
        Offset by = sideways * (line - lineOf(area.bounds(), alignment)) +
                    stepOf(course) * std::max(shifts[i], firstFree - spans[i].lo);
        const Offset on = slideClear(before, area + by, rooms, course);
        const Offset back = slideClear(before, area + by, rooms, opposite(course));
        const bool goesBack =
            dot(back, back) < dot(on, on) && (area.bounds() + by + back).span(axis).lo >= firstFree;
        by = by + (goesBack ? back : on);
        if (!limits::world().contains(area.bounds() + by))
            throw Refused(Refused::Cause::NoSpace);
        firstFree = (area.bounds() + by).span(axis).hi + 1;
        shiftRoom(level, before, row[i]->id, by);
        claim(level, row[i]->id);
    }
    jostle(level, before, rooms);
    followRooms(level, before, {}, cancel);
}

void alignRooms(Level& level, const Ids<Room>& rooms, Alignment alignment, Cancel cancel) {
    Box all;
    for (const RoomId& id : rooms)
        all = all | level[id].bounds();
    lineUpRooms(level, rooms, alignment, lineOf(all, alignment), cancel);
}

} // namespace undercroft
