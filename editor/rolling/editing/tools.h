#pragma once

#include "editor/tools/tool.h"

namespace bw::rolling {

/// Floor, fragile tiles and the eraser.
std::vector<std::unique_ptr<Tool>> makeTileTools();
/// Start, goal, bridge, both switches, splitter and link.
std::vector<std::unique_ptr<Tool>> makeThingTools();

} // namespace bw::rolling
