#pragma once

#include "core/sliding/io/typed_grid.h"

namespace bw::sliding {

/// Cuts each row into cells in the way that most of the rows suggest: at commas, tabs or the like, at
/// spaces, or else character by character.
std::vector<TypedRow> splitIntoCells(std::span<const Row> typed);

} // namespace bw::sliding
