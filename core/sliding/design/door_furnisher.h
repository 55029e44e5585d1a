#pragma once

#include "core/search/random.h"
#include "core/sliding/level.h"

namespace bw::sliding {

/// Makes a tray of pieces a level in which all must leave: each side has a door for one team, and each piece
/// a team whose door it fits. What the level has of this stays, but for a random change now and then.
void furnishWithDoors(Level& level, Random& random);

} // namespace bw::sliding
