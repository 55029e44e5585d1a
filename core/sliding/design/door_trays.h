#pragma once

#include "core/search/random.h"
#include "core/sliding/level.h"

// Random trays for the generator of door levels.
namespace bw::sliding {

/// A tray that is no rectangle, if one of this size can be: corners and notches are cut from it. Its floor
/// hangs together, and is nowhere one cell wide. Most are symmetric unasked.
Grid<Tile> randomOutline(Size size, bool isSymmetric, Random& random);

/// Adds a straight door in the tray's outer wall, apart from the others. False if there is no room for it.
bool addRandomDoor(Level& level, Door door, int width, Random& random);

} // namespace bw::sliding
