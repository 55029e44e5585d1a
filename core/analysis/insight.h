#pragma once

#include "core/analysis/routes.h"

namespace bw {

/// What a level's graph tells of it. A figure is either exact or absent.
struct Insight {
    /// How near an unsolvable level comes to being solved.
    struct Approach {
        Moves moves;
        int gap = 0; ///< In cells.
        /// Nonzero wherever that which must get to the goal can go.
        Grid<std::uint8_t> reachable;
    };

    Verdict verdict;
    /// StopCause::None if every figure was worked out.
    StopCause stoppedBy = StopCause::None;
    std::size_t statesSeen = 0;
    std::optional<std::size_t> states;
    std::optional<std::size_t> deadStates;
    std::optional<std::string> shortestSolutions; ///< In decimal.
    std::optional<std::size_t> routes;            ///< Counted up to `mostRoutesCounted`.
    std::optional<Length> farthest;
    /// As deep as the count is whole.
    std::vector<std::size_t> statesByDepth;

    /// A solution along each route, or along the first few if they are very long.
    std::vector<Moves> routeSolutions;
    std::optional<Grid<float>> heat;
    std::optional<Approach> approach;
};

enum class InsightScope : std::uint8_t { Figures, WithCells };

/// For an invalid level only `verdict` is set. While a large graph grows, `onPartial` hears what is known so
/// far.
Insight analyze(const Level& level, const Study& study, InsightScope scope = InsightScope::Figures,
                const std::function<void(const Insight&)>& onPartial = {});

} // namespace bw
