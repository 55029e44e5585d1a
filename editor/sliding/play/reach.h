#pragma once

#include "core/sliding/level.h"

namespace bw::sliding {

using Routes = std::map<Cell, std::vector<Direction>>;

/// Every corner that one piece can reach while the others stay, its own among them, each with the route
/// that counts for least under the level's metric.
Routes routesOf(const Level& level, const Position& position, std::size_t mover);

} // namespace bw::sliding
