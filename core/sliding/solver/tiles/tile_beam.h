#pragma once

#include "core/search/watch.h"
#include "core/sliding/solver/tiles/tile_cost.h"

namespace bw::sliding {

/// Is shown each layer of a beam: its size, and the tiles of any of its positions.
using LayerObserver = std::function<void(std::size_t, const std::function<const TileCell*(std::size_t)>&)>;

/// Plays the board as far towards the goal as a beam of that width gets, and returns the way there.
GapPath searchTileBeam(TilePosition& board, std::size_t width, std::uint64_t seed, Watch& watch,
                       const TileWeights& weights = TileWeights::fitted(), const LayerObserver& observe = {});

} // namespace bw::sliding
