#include "text/problems.h"

#include "text/names.h"

namespace undercroft {
namespace {

Word keyOf(const Level& level, const ThingId& id) {
    const auto* door = std::get_if<DoorId>(&id);
    return door ? level[*door].key : level[std::get<ItemId>(id)].key;
}

} // namespace

QString ProblemText::of(Verdict verdict) {
    switch (verdict) {
    case Verdict::Sound: return tr("Sound");
    case Verdict::CanGetStuck: return tr("Can get stuck");
    case Verdict::Unwinnable: return tr("Unwinnable");
    case Verdict::Undecided: return tr("Undecided");
    }
    return {};
}

QString ProblemText::ofCause(const Level& level, const Problem& problem) {
    using enum Problem::Cause;
    const QString place = problem.at ? Names::ofPlace(level, *problem.at) : QString();
    const auto key = [&] { return Names::ofKey(keyOf(level, problem.ids.front())); };
    switch (problem.cause) {
    case None: break;
    case NoWayThere: return tr("No floor leads from the start to the way down in %1.").arg(place);
    case NoSuchKey: return tr("The lock in %1 needs the %2, and the level has none.").arg(place, key());
    case KeyBehindItsLock: return tr("The %1 in %2 lies behind the door that it opens.").arg(key(), place);
    case KeyOutOfReach: return tr("The %1 in %2 is needed, but cannot be reached.").arg(key(), place);
    case Blocked:
        return tr("Something solid blocks the only way, in %1: %2.")
            .arg(place, Names::of(level, problem.ids.front()));
    case WrongWay:
        return tr("The only way leads through the one-way door in %1, from the wrong side.").arg(place);
    case TooFewSmallKeys: return tr("There are too few small keys to get to the way down in %1.").arg(place);
    case NoWayBack:
        return tr("A player who goes through the door in %1 may be left with no way to win.").arg(place);
    case SmallKeyWasted:
        return tr("A player who spends a small key on the door in %1 may be left with no way to win.")
            .arg(place);
    }
    return tr("A player can be left with no way to win.");
}

QString ProblemText::of(const Level& level, const Problem& problem) {
    using enum Problem::Code;
    const QString place = problem.at ? Names::ofPlace(level, *problem.at) : QString();
    const QString first = problem.ids.empty() ? QString() : Names::of(level, problem.ids.front());
    const auto key = [&] { return Names::ofKey(keyOf(level, problem.ids.front())); };
    switch (problem.code) {
    case NoStart: return tr("The level has no start on open floor.");
    case NoExit: return tr("The level has no way down.");
    case Unwinnable:
    case CanGetStuck: return ofCause(level, problem);
    case OverlappingRooms: return tr("%1 and %2 overlap.").arg(first, Names::of(level, problem.ids.back()));
    case HallwayDoesNotFit: return tr("%1 no longer fits between its rooms.").arg(first);
    case BrokenHallway:
        return tr("%1 is broken: there is no space for it. Move a room to make some.").arg(first);
    case ItemOffFloor: return tr("%1 is off the floor, at %2.").arg(first, place);
    case Undecided:
        return tr("There are too many ways to spend keys and pass one-way doors to try them all.");
    case UnreachableRoom:
        return problem.ids.size() == 1 ? tr("%1 cannot be reached.").arg(first)
                                       : tr("%1 and %n more room(s) cannot be reached.", nullptr,
                                            static_cast<int>(problem.ids.size()) - 1)
                                             .arg(first);
    case UnreachableItem: return tr("%1 in %2 cannot be reached.").arg(first, place);
    case LockGuardsNothing:
        return tr("The lock in %1 guards nothing: both sides can be reached without the %2.")
            .arg(place, key());
    case KeyWithoutLock: return tr("The %1 in %2 opens nothing.").arg(key(), place);
    case SecretOnOnlyWay:
        return tr("The level cannot be won without finding the secret door in %1.").arg(place);
    case ZoneFellShort: {
        const Zone& zone = level[std::get<ZoneId>(problem.ids.front())];
        return tr("%1: %2 of %3 placed. The rule “%4” ran out of cells.")
            .arg(first, QString::number(problem.shortfall.placed), QString::number(problem.shortfall.wanted),
                 Names::of(level, zone.rules.at(problem.shortfall.rule)));
    }
    case DuplicateNumber:
        return tr("Two rooms have the number %1.").arg(*level[std::get<RoomId>(problem.ids.front())].number);
    case MissingFile:
        return tr("The way down in %1 leads to “%2”, which is missing.")
            .arg(place, toQString(destinationOf(level, level[std::get<ItemId>(problem.ids.front())])));
    }
    return {};
}

QString ProblemText::of(Fix fix) {
    switch (fix) {
    case Fix::AddStart: return tr("Add a Start");
    case Fix::AddExit: return tr("Add a Way Down");
    case Fix::Recompute: return tr("Recompute Hallways");
    case Fix::AddKey: return tr("Add the Key");
    case Fix::MoveKeyWithinReach: return tr("Move the Key Within Reach");
    case Fix::RemoveItem: return tr("Remove It");
    case Fix::MoveItemToFloor: return tr("Move It to the Floor");
    case Fix::MakePlainDoor: return tr("Make It a Plain Door");
    case Fix::PushRoomsApart: return tr("Push Them Apart");
    }
    return {};
}

} // namespace undercroft
