#pragma once

#include "core/analysis/edit.h"
#include "core/analysis/study.h"

namespace bw {

/// A changed level, with its par proven.
struct Suggestion {
    LevelPtr level;
    Length length = 0;
    std::vector<Edit> edits;
};

struct Suggestions {
    Verdict before;               ///< Of the level as it was.
    std::vector<Suggestion> best; ///< Best first. None changes a locked cell.
    StopCause stoppedBy = StopCause::None;
};

/// Hears of the best suggestions so far whenever they change; on any thread, but never on two at once.
using OnSuggestions = std::function<void(const std::vector<Suggestion>&)>;

struct EditAllowance {
    int edits = 2;
    std::uint64_t seed = 0; ///< Decides between equals.
};

/// Single edits that lengthen the solution, the longest first. Where there are too many combinations,
/// it follows the most promising.
Suggestions harden(const Level& level, EditAllowance allowance, const Study& study,
                   const OnSuggestions& onSuggestions = {});

/// The fewest single edits found that make an unsolvable level solvable, the longest result first.
Suggestions repair(const Level& level, EditAllowance allowance, const Study& study,
                   const OnSuggestions& onSuggestions = {});

/// The level started from its farthest positions, if they are farther than its own start.
Suggestions hardestStart(const Level& level, std::uint64_t seed, const Study& study);

/// The level without all that it does not need, at the same length. What an intent names is kept.
Suggestions simplify(const Level& level, const Study& study);

struct SpareParts {
    /// Each alone leaves the length as it is.
    std::vector<Edit> removals;
    StopCause stoppedBy = StopCause::None;
};

SpareParts findSpareParts(const Level& level, Length length, const Study& study);

/// A copy of a level with a verdict's length as its par under that verdict's metric.
LevelPtr withPar(const Level& level, const Verdict& verdict);

} // namespace bw
