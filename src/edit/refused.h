// Why an edit cannot be made. Edits work on a copy, so one that is refused has changed nothing.
#pragma once

#include <cstdint>
#include <exception>

namespace undercroft {

struct Refused : std::exception {
    enum class Cause : std::uint8_t {
        NoSpace,
        NoSpaceForContents,
        TooSmall,
        TooLarge,
        NotTogether,
        NoRoute,
        NoDoorway,
        NotFloor,
        CellTaken,
        NothingToCopy,
        SecondStart,
    };

    explicit Refused(Cause why) : cause(why) {}
    Cause cause;
};

} // namespace undercroft
