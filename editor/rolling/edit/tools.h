#pragma once

#include "editor/edit/tools/tool.h"

namespace bw::rolling {

/// Each kind of tile, and the eraser.
Tools makeTileTools();
/// Start, goal and gem.
Tools makeObjectiveTools();
/// Bridge, both switches, splitter, teleporter and link.
Tools makeMechanismTools();

} // namespace bw::rolling
