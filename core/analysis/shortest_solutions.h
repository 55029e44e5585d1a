#pragma once

#include "core/analysis/study.h"
#include "core/model/grid.h"

namespace bw {

/// All the shortest solutions in a graph, which must outlive this. The members throw as `Watch::guard`
/// expects.
class ShortestSolutions {
public:
    using Node = PositionGraph::Node;
    /// A position that some shortest solution passes. They are numbered from the goals back to the start.
    using Stop = std::uint32_t;

    /// Whether the graph holds every shortest solution, of which there is at least one.
    static bool areAllIn(const PositionGraph& graph);

    ShortestSolutions(const PositionGraph& graph, const Study& study);

    /// In decimal, as they easily outnumber 64 bits.
    std::string count(const Study& study) const;
    /// The solution that takes the first branch wherever there is a choice, and that which takes the last.
    std::vector<Node> firstPath() const { return path(false); }
    std::vector<Node> lastPath() const { return path(true); }
    /// How often a solution enters each cell, on average over all of them.
    Grid<float> heat(const Level& level, const Study& study) const;

    const PositionGraph& graph() const { return m_graph; }
    Node nodeOf(Stop stop) const { return m_nodes[stop]; }
    /// The first stop at each distance from the goal, then the number of stops.
    std::span<const Stop> layerStarts() const { return m_layerStarts; }
    /// The stops one move nearer to the goal.
    std::span<const Stop> stepsFrom(Stop stop) const {
        return std::span(m_steps).subspan(m_stepStarts[stop], m_stepStarts[stop + 1] - m_stepStarts[stop]);
    }

private:
    std::vector<Node> path(bool takeLast) const;

    const PositionGraph& m_graph;
    BudgetVector<Node> m_nodes;
    BudgetVector<Stop> m_layerStarts;
    BudgetVector<std::size_t> m_stepStarts;
    BudgetVector<Stop> m_steps;
};

} // namespace bw
