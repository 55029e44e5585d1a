#pragma once

#include "core/model/level.h"

namespace bw {

/// As a level file, which can be pasted into a pack or anywhere else.
void copyLevel(const LevelPtr& level);
/// The same, but marked as part of a board: it is pasted on to one.
void copyCells(const LevelPtr& cells);
/// Null unless `copyCells` put them there.
LevelPtr cellsOnClipboard();

} // namespace bw
