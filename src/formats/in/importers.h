// One reader for each foreign format. They throw FileError with the cause alone.
#pragma once

#include "formats/json_reader.h"
#include "formats/opened.h"

namespace undercroft {

Opened readWatabou(const JsonNode& root);
Opened readDonjon(const JsonNode& root);
/// Nothing, if the text holds no map.
std::optional<Opened> readTextMap(const QString& text);

/// What every import ends with: it gets whichever of a start and an exit it lacks, and a recipe of its size.
void finishImport(Opened& opened, Random& ids);

} // namespace undercroft
