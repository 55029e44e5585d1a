#pragma once

#include "core/sliding/level.h"

namespace bw::sliding {

/// A position as lines of text, each cell showing its tile or the id of the piece on it.
std::vector<std::string> pictureOf(const Level& level, const Position& position);

} // namespace bw::sliding
