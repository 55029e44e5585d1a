#pragma once

#include "core/sliding/level.h"
#include "editor/render/export/toy.h"

namespace bw::sliding {

std::optional<Diagnostic> obstacleToToy(const Level& level);
/// The tray and then each piece.
Toy toyParts(const Level& level, ToySize size);

} // namespace bw::sliding
