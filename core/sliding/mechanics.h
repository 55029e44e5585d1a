#pragma once

#include "core/model/traits.h"

namespace bw::sliding::mechanic {

extern const Mechanic walls;
extern const Mechanic gates;
extern const Mechanic axes;
extern const Mechanic teams;
extern const Mechanic fences;
extern const Mechanic gliding;
extern const Mechanic doors;
extern const Mechanic frozenPieces;

} // namespace bw::sliding::mechanic
