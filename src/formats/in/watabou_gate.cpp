#include "formats/in/watabou_gate.h"

#include "check/problem.h"
#include "model/catalogue.h"
#include "model/floor.h"
#include "rules/board.h"
#include "text/names.h"

#include <QRegularExpression>

namespace undercroft {
namespace {

bool mentions(const Room& room, const QRegularExpression& words) {
    return toQString(room.details->notes).contains(words);
}

} // namespace

void lockWatabouGate(Opened& opened, Random& ids) {
    static const QRegularExpression keyhole(QStringLiteral("keyhole"),
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression key(QStringLiteral("\\bkeys?\\b"),
                                        QRegularExpression::CaseInsensitiveOption);
    Level& level = opened.level;
    const Level before = level;
    const auto doors = before.doors().all();
    const auto gate =
        std::ranges::find_if(doors, [](const Door& door) { return hasTag(*door.details, "gate"); });
    const Item* start = firstItem(before, kinds::start);
    if (gate == doors.end() || !start ||
        std::ranges::none_of(before.rooms().all(), [](const Room& room) { return mentions(room, keyhole); }))
        return;

    // The walk from the start, with the gate and all bars shut.
    Board board(before);
    for (const Door& door : doors)
        if (door.hasBars() || &door == &*gate)
            board.block(board.spotAt(door.box.origin()));
    const std::vector<int> steps = board.distancesFrom(board.spotAt(start->at));
    const auto stepsTo = [&](Cell cell) { return steps[board.spotAt(cell)]; };
    std::vector<Cell> keys;
    for (const Room& room : before.rooms().all())
        if (const auto cell =
                mentions(room, key) ? nearestFreeCell(before, room.area, room.area.centre()) : std::nullopt)
            keys.push_back(*cell);
    std::ranges::stable_sort(keys, std::greater{}, stepsTo);
    if (keys.empty() || stepsTo(keys.front()) < 0) {
        opened.notices << QCoreApplication::translate(
            "Import", "The gate has no key within reach, so it was left unlocked.");
        return;
    }

    std::set<Word> names;
    for (const Cell cell : keys) {
        const Item item{.id = level.freshId<Item>(ids),
                        .kind = Word(kinds::key),
                        .at = cell,
                        .key = unusedKeyNames(names, 1).front()};
        if (!names.empty())
            level.editHeader().accepted.insert(
                Problem{.code = Problem::Code::KeyWithoutLock, .ids = {item.id}}.signature());
        names.insert(item.key);
        level.put(item);
    }
    level.change((*gate).id, [](Door& door) {
        door.kind = DoorKind::Locked;
        door.key = Word(keyColours.front());
    });
    if (keys.size() > 1)
        opened.notices << QCoreApplication::translate(
            "Import", "The gate has several keyholes. The farthest key opens it.");
    for (const Door& door : doors) {
        const Direction along = passageOf(before, door) == Axis::X ? Direction::East : Direction::South;
        const bool openAhead = stepsTo(door.box.origin() + along) >= 0;
        if (!door.hasBars() || openAhead == (stepsTo(door.box.origin() + opposite(along)) >= 0))
            continue;
        level.change(door.id, [&](Door& bars) {
            bars.kind = DoorKind::OneWay;
            bars.dir = openAhead ? along : opposite(along);
        });
        opened.notices << QCoreApplication::translate(
            "Import", "Bars that lead round the gate now open only from inside.");
    }
    opened.notices.removeDuplicates();
}

} // namespace undercroft
