// The parts that level files and library files share, read and written.
#pragma once

#include "formats/json_fields.h"
#include "formats/json_writer.h"
#include "model/level.h"

namespace undercroft {

/// In the order of their enums.
inline constexpr std::array<std::string_view, 4> scopeNames{"area", "rooms", "hallways", "tagged"};
inline constexpr std::array<std::string_view, 7> whereNames{"anywhere", "open",    "wall",  "corner",
                                                            "dead-end", "hallway", "across"};
inline constexpr std::array<std::string_view, 2> audienceNames{"gm", "players"};
inline constexpr std::array<std::string_view, 2> themeNames{"ink", "night"};
inline constexpr std::array<std::string_view, 3> paperNames{"a4", "a3", "letter"};

inline constexpr Range pixelsPerCellRange{1, 512};
inline constexpr Range feetPerCellRange{1, 1'000};

/// Must come last, since it keeps every field that is still untaken.
Details takeDetails(JsonFields& fields);
void writeDetails(JsonWriter& out, const Details& details);
void writeForeign(JsonWriter& out, const std::vector<ForeignField>& fields);

/// A built-in name in another letter case means the built-in one.
Word toKindName(const std::string& name);
Word toKeyName(const std::string& name);

Recipe toRecipe(const JsonNode& node);
Kind toKind(const JsonNode& node);
Stamp toStamp(const JsonNode& node);
Rule toRule(const JsonNode& node);
ExportSettings toExportSettings(const JsonNode& node);

void write(JsonWriter& out, const Recipe& recipe);
void write(JsonWriter& out, const Kind& kind);
void write(JsonWriter& out, const Stamp& stamp);
void write(JsonWriter& out, const Rule& rule);
void write(JsonWriter& out, const ExportSettings& settings);

} // namespace undercroft
