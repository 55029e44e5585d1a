#pragma once

#include "editor/render/export/paper.h"
#include "editor/render/timeline.h"

namespace bw {

// A solution on the rest of the page, and on as many more as it takes.

void printMoveList(Paper& paper, const LevelPtr& level, std::span<const Move> moves);
/// For each move, the board before it with an arrow and a caption, so that it can be followed on a toy.
/// `proceed` returns false to stop.
void printDiagrams(Paper& paper, const Timeline& timeline, const std::function<bool()>& proceed);

} // namespace bw
