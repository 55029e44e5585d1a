#pragma once

#include "core/analysis/study.h"

#include <limits>

namespace bw {

/// The goal nearest to the start. Exact even in a partial graph, if it finds one.
std::optional<PositionGraph::Node> nearestGoal(const PositionGraph& graph);

/// The length of the shortest solution from every position. In a partial graph these are upper bounds.
class GoalDistances {
public:
    using Node = PositionGraph::Node;
    static constexpr std::uint32_t dead = std::numeric_limits<std::uint32_t>::max();

    /// Throws as `Watch::guard` expects.
    GoalDistances(const Level& level, const PositionGraph& graph, const Study& study);

    std::uint32_t operator[](Node node) const { return m_distances[node]; }
    /// The positions that have a solution, the nearest to a goal first.
    std::span<const Node> living() const { return m_living; }

private:
    template <class Predecessors>
    void spread(const Predecessors& predecessors, const Study& study);

    BudgetVector<std::uint32_t> m_distances;
    BudgetVector<Node> m_living;
};

} // namespace bw
