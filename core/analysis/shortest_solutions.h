#pragma once

#include "core/analysis/big_count.h"
#include "core/analysis/study.h"
#include "core/model/grid.h"

namespace bw {

/// All the shortest solutions in a graph, which must outlive this. The members throw as `Watch::guard`
/// expects.
class ShortestSolutions {
public:
    using Node = PositionGraph::Node;

    /// Whether the graph holds every shortest solution, of which there is at least one.
    static bool areAllIn(const PositionGraph& graph);

    ShortestSolutions(const PositionGraph& graph, const Study& study);

    const BigCount& count() const { return m_count; }
    /// The solution that takes the first branch wherever there is a choice, and that which takes the last.
    std::vector<Node> firstPath() const { return path(false); }
    std::vector<Node> lastPath() const { return path(true); }
    /// How often a solution enters each cell, on average over all of them.
    Grid<float> heat(const Level& level, const Study& study) const;

private:
    std::size_t layerStart(std::size_t depth) const;
    bool leadsOn(Node next, std::size_t depth) const;
    std::vector<Node> path(bool takeLast) const;

    const PositionGraph& m_graph;
    std::size_t m_length;
    /// The logarithm of the number of ways on from each node; negative where there is none.
    BudgetVector<double> m_ways;
    BigCount m_count;
};

} // namespace bw
