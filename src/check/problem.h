// Something wrong with a level. The wording is in text/problems.h.
#pragma once

#include "model/level.h"

namespace undercroft {

enum class Severity : std::uint8_t { Error, Warning };

struct Problem {
    /// The errors come first.
    enum class Code : std::uint8_t {
        NoStart,
        NoExit,
        Unwinnable,
        CanGetStuck,
        OverlappingRooms,
        HallwayDoesNotFit,
        BrokenHallway,
        ItemOffFloor,
        Undecided,
        UnreachableRoom,
        UnreachableItem,
        LockGuardsNothing,
        KeyWithoutLock,
        SecretOnOnlyWay,
        ZoneFellShort,
        MissingFile,
        DuplicateNumber,
    };

    /// Why the level is unwinnable, or how the player gets stuck.
    enum class Cause : std::uint8_t {
        None,
        NoWayThere,       ///< ids: the exit.
        NoSuchKey,        ///< ids: the lock, which is a door or an exit.
        KeyBehindItsLock, ///< ids: the lock, then the key.
        KeyOutOfReach,    ///< ids: the lock, then the key.
        Blocked,          ///< ids: the solid item.
        WrongWay,         ///< ids: the one-way door.
        TooFewSmallKeys,
        NoWayBack,      ///< ids: the one-way door.
        SmallKeyWasted, ///< ids: the lock.
    };

    Code code;
    std::optional<Cell> at;
    std::vector<ThingId> ids;
    Cause cause = Cause::None;
    Shortfall shortfall;
    bool accepted = false;

    Severity severity() const { return code < Code::Undecided ? Severity::Error : Severity::Warning; }
    /// As on the command line, such as "no-start".
    std::string_view codeName() const;
    /// How the level remembers that it is intended.
    std::string signature() const;
};

} // namespace undercroft
