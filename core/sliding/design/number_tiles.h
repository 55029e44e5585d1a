#pragma once

#include "core/search/random.h"
#include "core/sliding/level.h"

namespace bw::sliding {

/// Tiles numbered from 1 in reading order, each on its goal, with the gap last.
Level numberTiles(Size size);

/// Whether single tiles with a goal each fill a plain tray but for one gap, as in the 15-puzzle.
bool areShuffleableTiles(const Level& level);
/// Deals such tiles out in an order that has a solution and is not yet solved.
void shuffleTiles(Level& level, Random& random);

} // namespace bw::sliding
