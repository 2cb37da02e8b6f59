// Imports the JSON of Watabou's One Page Dungeon.
#pragma once

#include "formats/json_reader.h"
#include "formats/opened.h"

namespace undercroft {

Opened readWatabou(const JsonNode& root);

} // namespace undercroft
