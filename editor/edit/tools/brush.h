#pragma once

#include "editor/edit/tools/tool.h"

#include <functional>

namespace bw {

/// Brush, rectangle, fill and line, for a family's tile tools to share.
std::shared_ptr<ToolChoices> makeBrushChoices();

/// The eraser of any family, which answers the right button of the other tools.
ToolInfo eraserInfo(std::shared_ptr<ToolChoices> brush);

/// Visits the board cells that a gesture covers with the chosen brush. A fill spreads over neighbours for
/// which `groundAt` gives the same number; it must describe the level before the edit.
void forEachBrushedCell(const Gesture& gesture, const ToolChoices& brush,
                        const std::function<int(Cell)>& groundAt, const std::function<void(Cell)>& visit);

/// Walks a path on to `target` as straight as it can, an edge at a time, so a fast stroke has no gaps.
void extendPath(std::vector<Cell>& path, Cell target);

} // namespace bw
