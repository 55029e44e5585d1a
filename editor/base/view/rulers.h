#pragma once

#include "editor/base/view/scene_view.h"

namespace bw {

/// Numbers the rows and columns of a level seen from above: `gap` cells beyond the board, or else at the
/// edge of the view. The painter is in the view's own coordinates.
void paintRulers(QPainter& painter, const SceneView& view, double gap, std::optional<Cell> pointed);

} // namespace bw
