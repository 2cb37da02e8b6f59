// The level file, which docs/level.schema.json describes.
#pragma once

#include "formats/json_reader.h"
#include "formats/json_writer.h"
#include "formats/opened.h"

namespace undercroft {

inline constexpr std::string_view levelFormat = "undercroft-level";
inline constexpr int levelVersion = 1;

/// In the order of their enums.
inline constexpr std::array<std::string_view, 2> roomKindNames{"room", "corridor"};
inline constexpr std::array<std::string_view, 5> doorKindNames{"arch", "door", "secret", "locked", "one-way"};

/// Reads a level file or a JSON export.
Opened readLevel(const JsonNode& root);

std::string levelText(const Level& level);

/// The fields of the level file, for a document that has more besides.
void writeLevelFields(JsonWriter& out, const Level& level);

} // namespace undercroft
