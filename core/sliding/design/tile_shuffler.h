#pragma once

#include "core/design/recipe.h"

namespace bw::sliding {

/// Shuffles numbered tiles by legal moves from 1, 2, 3… with the blank last, so there is always a solution.
std::unique_ptr<Mutator> makeTileShuffler(const Mutator::Context& context);

} // namespace bw::sliding
