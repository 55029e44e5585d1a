#pragma once

#include "core/design/edit.h"
#include "core/sliding/level.h"

namespace bw::sliding {

/// No edit brings in a door, a fence, gliding or freezing unless the level has some.
std::vector<Edit> singleEditsAt(const Level& level, Cell at);
std::vector<Edit> removalsAt(const Level& level, Cell at);
Edit restartEdit(const Level& level, const Position& position);

} // namespace bw::sliding
