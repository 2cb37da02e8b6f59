#include "check/problem.h"

namespace undercroft {

std::string_view Problem::codeName() const {
    constexpr std::array<std::string_view, 17> names{"no-start",          "no-exit",
                                                     "unwinnable",        "can-get-stuck",
                                                     "overlapping-rooms", "hallway-does-not-fit",
                                                     "broken-hallway",    "item-off-floor",
                                                     "undecided",         "unreachable-room",
                                                     "unreachable-item",  "lock-guards-nothing",
                                                     "key-without-lock",  "secret-on-only-way",
                                                     "zone-fell-short",   "missing-file",
                                                     "duplicate-number"};
    return names[static_cast<int>(code)];
}

std::string Problem::signature() const {
    std::string text(codeName());
    for (const ThingId& id : ids | std::views::take(2))
        text.append(" ").append(wordOf(id).text());
    return text;
}

} // namespace undercroft
