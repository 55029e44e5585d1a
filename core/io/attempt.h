#pragma once

#include "core/model/level.h"

namespace bw {

/// The moves that a person typed or pasted for a level: bare directions ("LDDRU"), moves as they are printed
/// ("A RD, B L", "[2, 3] R", a numbered list), or their JSON. Fails only if the text is no list of moves.
Result<Moves> readAttempt(const Level& level, std::string_view text);

/// How far some moves get.
struct Replay {
    std::size_t legalMoves = 0; ///< Those before the first illegal one.
    /// Why they do not solve the level: what is wrong with the next move, or that they stop short.
    std::optional<Diagnostic> fault;
};

/// The level must be valid.
Replay replayAttempt(const Level& level, std::span<const Move> moves);

} // namespace bw
