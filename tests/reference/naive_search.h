#pragma once

#include "core/model/level.h"

namespace bw::testing {

/// A level's whole graph, found the plain way: by the rules as written, sharing no code with the solvers.
struct NaiveGraph {
    std::vector<std::vector<std::size_t>> successors; ///< Node 0 is the start.
    std::vector<Length> depth;
    std::vector<bool> isGoal;

    std::optional<Length> shortest() const;
};

/// Empty if the level has more than `mostStates` positions. With `stopAtGoal`, ends at the first goal.
std::optional<NaiveGraph> naiveGraph(const Level& level, Metric metric, const Restriction& restriction = {},
                                     std::size_t mostStates = 20'000, bool stopAtGoal = false);

inline std::optional<Length> lengthFromScratch(const Level& level) {
    return naiveGraph(level, level.countingMetric(), {}, 1'000'000, true).value().shortest();
}

} // namespace bw::testing
