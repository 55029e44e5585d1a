#pragma once

#include "core/sliding/io/sketch.h"
#include "core/sliding/level.h"

namespace bw::sliding {

/// Soldiers are single pieces even where they touch.
constexpr bool marksSoldier(std::string_view mark) {
    return mark == "卒" || mark == "兵";
}

/// The level that a grid shows, with the goals of a second grid if there is one. May find that the first
/// row of either is a title. Throws Refusal.
std::shared_ptr<Level> levelOfSketch(Sketch& start, Sketch* goal, Diagnostics& diagnostics);

/// The lone 2×2 piece of a 5×4 board, which needs no second grid to say where it goes; or null.
const Piece* classicTarget(const Level& level);

} // namespace bw::sliding
