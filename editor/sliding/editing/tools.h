#pragma once

#include "editor/tools/tool.h"

namespace bw::sliding {

/// The palette of common pieces, and free-form pieces.
std::vector<std::unique_ptr<Tool>> makePieceTools();
std::unique_ptr<Tool> makeGoalTool();
/// Walls, gates and the eraser.
std::vector<std::unique_ptr<Tool>> makeTileTools();

} // namespace bw::sliding
