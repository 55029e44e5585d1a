#pragma once

#include "core/analysis/edit.h"
#include "core/sliding/level.h"

namespace bw::sliding {

/// A piece's edits are at its first cell in reading order. A piece with a goal is only ever moved.
std::vector<Edit> singleEditsAt(const Level& level, Cell at);
std::vector<Edit> removalsAt(const Level& level, Cell at);
Edit restartEdit(const Level& level, const Position& position);

} // namespace bw::sliding
