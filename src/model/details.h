// What a designer can write on any thing, and on the level itself.
#pragma once

#include "base/shared.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace undercroft {

/// JSON that this version has no meaning for, kept as text so that it survives a save.
struct Foreign {
    std::string json;
    friend auto operator<=>(const Foreign&, const Foreign&) = default;
};

struct ForeignField {
    std::string name;
    Foreign value;
    friend bool operator==(const ForeignField&, const ForeignField&) = default;
};

using Property = std::variant<bool, std::int64_t, double, std::string, Foreign>;
using Properties = std::map<std::string, Property>;

/// All text is UTF-8.
struct Details {
    std::string name;
    std::vector<std::string> tags;
    std::string notes;
    Properties properties;
    std::vector<ForeignField> foreign;

    friend bool operator==(const Details&, const Details&) = default;
};

inline bool hasTag(const Details& details, std::string_view tag) {
    return std::ranges::find(details.tags, tag) != details.tags.end();
}

} // namespace undercroft
