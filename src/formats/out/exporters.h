// One writer for each format that a level can be exported to. They throw FileError with the cause alone.
#pragma once

#include "formats/files.h"

namespace undercroft {

Exported exportJson(const Level& level);
Exported exportTiled(const Level& level);
Exported exportLdtk(const Level& level);
Exported exportVtt(const Level& level);
Exported exportPng(const Level& level);
Exported exportSvg(const Level& level);
Exported exportPdf(const Level& level);
Exported exportText(const Level& level);

} // namespace undercroft
