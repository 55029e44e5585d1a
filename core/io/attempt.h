#pragma once

#include "core/model/level.h"

namespace bw {

/// The moves that a person typed or pasted for a level: bare directions ("LDDRU"), moves as they are printed
/// ("A RD, B L", "[2, 3] R", a numbered list), or their JSON. Fails only if the text is no list of moves.
Result<Moves> readAttempt(const Level& level, std::string_view text);

} // namespace bw
