#pragma once

#include "core/analysis/study.h"

namespace bw {

/// A level's graph, laid out in the plane with about one unit to a move.
struct PositionMap {
    using Index = std::uint32_t;

    /// One position, or in a summary a group of neighbouring ones.
    struct Dot {
        float x = 0;
        float y = 0;
        PositionGraph::Node node = 0; ///< The position that stands for the group.
        std::uint32_t positions = 1;
        /// Empty if the position is dead, or if the graph is not whole.
        std::optional<std::uint32_t> distanceToGoal;
    };

    std::shared_ptr<const PositionGraph> graph;
    std::vector<Dot> dots; ///< The first is the start.
    std::vector<std::pair<Index, Index>> links;
    std::vector<Index> shortestPath; ///< Empty if no solution is known.

    bool isWhole() const { return graph->stoppedBy() == StopCause::None; }
    bool isSummary() const { return dots.size() < graph->size(); }
};

/// A graph with more positions than `mostDots` is summarised.
Result<PositionMap> mapPositions(const Level& level, const Study& study, std::size_t mostDots = 40'000);

} // namespace bw
