#pragma once

#include "core/analysis/edit.h"
#include "core/rolling/level.h"

namespace bw::rolling {

/// Whether a cell holds a bridge, a switch or a splitter.
bool holdsMechanism(const Level& level, Cell cell);
/// Takes a bridge and its wires away, leaving its cells as floor.
void removeBridge(Level& level, std::size_t index);

std::vector<Edit> singleEditsAt(const Level& level, Cell at);
std::vector<Edit> removalsAt(const Level& level, Cell at);
Edit restartEdit(const Level& level, const Position& position);

} // namespace bw::rolling
