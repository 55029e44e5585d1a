#pragma once

#include "core/search/search_options.h"

namespace bw {

enum class Status : std::uint8_t {
    Solved,
    Unsolvable, ///< Proven.
    Limit,      ///< Stopped before the answer.
    Invalid
};

enum class StopCause : std::uint8_t { None, Time, Memory, Cancelled };

/// The name in JSON output; never translated.
constexpr std::string_view keyOf(Status status) {
    constexpr std::array<std::string_view, 4> keys{"solved", "unsolvable", "limit", "invalid"};
    return keys[std::size_t(status)];
}

/// A part of a solution that is made as a person would make it.
struct Stage {
    Message name;
    Message advice; ///< How it is done.
    std::size_t moves = 0;
    std::vector<std::string> placed; ///< The ids of the pieces that never move again.
};

struct Verdict {
    Status status = Status::Limit;
    Metric metric = Metric::Move;
    std::optional<Length> length; ///< Only when solved.
    bool optimal = false;
    Length lowerBound = 0; ///< No solution is shorter.
    Moves moves;
    /// What kept the search from its proof: set at a limit, and for a solution that is not optimal.
    StopCause stoppedBy = StopCause::None;
    /// Why the level is invalid, or why it is unsolvable if that needed no search.
    std::optional<Diagnostic> reason;
    std::uint64_t states = 0;
    Seconds elapsed{};
    std::optional<std::vector<Stage>> stages; ///< Only from `solveByRows`.

    static Verdict shortest(Length length, Moves moves);
    static Verdict unsolvable(std::optional<Diagnostic> reason = std::nullopt);
    static Verdict limit(StopCause cause, Length lowerBound);
};

} // namespace bw
