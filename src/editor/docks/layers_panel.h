// Hides layers, or locks them against being picked.
#pragma once

#include "editor/workspace.h"

namespace undercroft {

class LayersPanel : public QWidget {
    Q_OBJECT
public:
    explicit LayersPanel(Workspace& workspace);
};

} // namespace undercroft
