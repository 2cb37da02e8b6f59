#include "edit/fixes.h"

#include "check/check.h"
#include "check/sweep.h"
#include "edit/doors.h"
#include "edit/items.h"
#include "edit/mixtures.h"
#include "edit/pins.h"
#include "generate/ends.h"
#include "layout/connect.h"
#include "layout/jostle.h"
#include "layout/reroute.h"
#include "model/catalogue.h"
#include "model/floor.h"

namespace undercroft {
namespace {

/// The free cell of a room that is the longest walk from the start, of those that the player can get to.
Cell farthestWithinReach(const Level& level) {
    const Survey survey(level);
    Sweep sweep(survey.regions);
    sweep.openAllSmallLocks();
    const std::vector<int> distances =
        survey.board.distancesFrom(survey.regions[survey.regions.start()].spot);
    std::optional<Cell> best;
    for (const Room& room : level.rooms().all()) {
        const std::optional<Cell> cell = nearestFreeCell(level, room.area, room.area.centre());
        const auto distanceTo = [&](Cell at) { return distances[survey.board.spotAt(at)]; };
        if (cell && sweep.reached(survey.regions.nodeAt(*cell)) &&
            (!best || distanceTo(*cell) > distanceTo(*best)))
            best = cell;
    }
    if (!best)
        throw Refused(Refused::Cause::NoSpace);
    return *best;
}

void moveToFloor(Level& level, const Item& item) {
    const std::optional<Cell> cell = nearestFreeCell(level, item.at);
    if (!cell)
        throw Refused(Refused::Cause::NoSpace);
    moveItems(level, {item.id}, *cell - item.at);
}

void pushApart(Level& level, const RoomId& a, const RoomId& b) {
    const RoomId& mover = level[b].pinned && !level[a].pinned ? a : b;
    const auto offset =
        nearestFreeOffset(level, level[mover].area.boxes(), {mover}, [](const Room&) { return true; });
    if (!offset)
        throw Refused(Refused::Cause::NoSpace);
    moveRooms(level, {mover}, Motion::by(*offset));
}

std::optional<Fix> fixForCause(Problem::Cause cause) {
    using enum Problem::Cause;
    switch (cause) {
    case NoWayThere: return Fix::Recompute;
    case NoSuchKey: return Fix::AddKey;
    case KeyBehindItsLock:
    case KeyOutOfReach: return Fix::MoveKeyWithinReach;
    case Blocked: return Fix::RemoveItem;
    case WrongWay: return Fix::MakePlainDoor;
    default: return std::nullopt;
    }
}

} // namespace

std::optional<Fix> fixFor(const Level& level, const Problem& problem) {
    using enum Problem::Code;
    switch (problem.code) {
    case NoStart:
        return level.rooms().empty() || firstItem(level, kinds::start) ? std::nullopt
                                                                       : std::optional(Fix::AddStart);
    case NoExit: return level.rooms().empty() ? std::nullopt : std::optional(Fix::AddExit);
    case UnreachableRoom:
    case Unwinnable: return fixForCause(problem.cause);
    case OverlappingRooms: return Fix::PushRoomsApart;
    case HallwayDoesNotFit:
    case BrokenHallway: return Fix::Recompute;
    case ItemOffFloor: return Fix::MoveItemToFloor;
    case KeyWithoutLock: return Fix::RemoveItem;
    case CanGetStuck:
    case LockGuardsNothing:
    case SecretOnOnlyWay: return problem.ids.empty() ? std::nullopt : std::optional(Fix::MakePlainDoor);
    default: return std::nullopt;
    }
}

void applyFix(Level& level, const Problem& problem, Fix fix, Random& ids) {
    const Level before = level;
    const auto item = [&]() -> const Item& { return before[std::get<ItemId>(problem.ids.back())]; };
    switch (fix) {
    case Fix::AddStart:
    case Fix::AddExit:
        if (const std::optional<ItemId> placed =
                placeEnd(level, RoomGraph(level), fix == Fix::AddStart ? kinds::start : kinds::exit, ids))
            claim(level, *placed);
        break;
    case Fix::Recompute: recompute(level); break;
    case Fix::AddKey: {
        const auto* door = std::get_if<DoorId>(&problem.ids.front());
        placeItem(level,
                  {.kind = Word(kinds::key),
                   .at = farthestWithinReach(level),
                   .key = door ? level[*door].key : item().key},
                  ids);
        break;
    }
    case Fix::MoveKeyWithinReach:
        moveItems(level, {item().id}, farthestWithinReach(level) - item().at);
        break;
    case Fix::RemoveItem: deleteThings(level, Selection(item().id)); break;
    case Fix::MoveItemToFloor: moveToFloor(level, item()); break;
    case Fix::MakePlainDoor:
        setDoorKinds(level, {std::get<DoorId>(problem.ids.front())}, DoorKind::Door);
        break;
    case Fix::PushRoomsApart:
        pushApart(level, std::get<RoomId>(problem.ids[0]), std::get<RoomId>(problem.ids[1]));
        break;
    }
}

} // namespace undercroft
