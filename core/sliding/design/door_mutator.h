#pragma once

#include "core/design/recipe.h"
#include "core/sliding/level.h"

namespace bw::sliding {

/// Begins with a full tray whose pieces can walk out one after another, and changes teams, pieces and doors
/// until they cannot. `kinds` lists each piece as often as it should be drawn.
std::unique_ptr<Mutator> makeDoorMutator(const Mutator::Context& context, std::vector<Piece> kinds);

} // namespace bw::sliding
