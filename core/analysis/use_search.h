#pragma once

#include "core/analysis/study.h"

namespace bw {

/// Follows how a play uses one or two subjects, in a state that is 0 at the start. A cell is used by each
/// step that enters it, and a piece by each counted move of it.
struct UseRule {
    using Uses = std::array<bool, 2>;
    /// The state of a play that keeps to the rule however it goes on.
    static constexpr Length kept = -1;

    std::vector<Intent::Subject> subjects;
    std::function<Length(Length state, Uses uses)> after;
    Length leastBroken = 0; ///< A solution that ends in this state, or a higher one, breaks the rule.
};

/// A solution of a valid level that breaks the rule: the `known` one if it does, or else one of the fewest
/// steps. Empty if there is none. Throws as `Watch::guard` expects.
std::optional<Moves> solutionAgainst(const UseRule& rule, const Level& level, Metric metric,
                                     const Moves& known, const Study& study);

} // namespace bw
