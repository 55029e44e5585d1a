#pragma once

#include "core/rolling/block.h"
#include "core/rolling/tile_map.h"
#include "core/search/watch.h"

namespace bw::rolling {

/// The shortest way for a whole block over ground that never changes. Searches 8×8 cells at a time.
Verdict searchWavefront(const TileMap& tiles, Block start, Cell goal, Watch& watch);

} // namespace bw::rolling
