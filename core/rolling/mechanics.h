#pragma once

#include "core/model/traits.h"

namespace bw::rolling::mechanic {

extern const Mechanic fragileTiles;
extern const Mechanic bridges;
extern const Mechanic switches;
extern const Mechanic cubes;
extern const Mechanic otherBlock;
extern const Mechanic walls;
extern const Mechanic ice;
extern const Mechanic crumblingTiles;
extern const Mechanic gems;
extern const Mechanic teleporters;

} // namespace bw::rolling::mechanic
