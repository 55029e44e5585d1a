#pragma once

#include "core/search/verdict.h"

namespace bw {

/// The positions reachable from a level's start and the moves between them. Alike pieces are
/// interchangeable and mirror images are distinct. Nodes are numbered breadth first from the start, 0.
class PositionGraph {
public:
    using Node = std::uint32_t;

    virtual ~PositionGraph() = default;

    /// StopCause::None if the graph is whole. If not, only nodes below `expandedCount` have successors.
    StopCause stoppedBy() const { return m_stoppedBy; }
    std::size_t size() const { return m_isGoal.size(); }
    std::size_t expandedCount() const { return m_edgeEnds.size(); }
    bool isGoal(Node node) const { return m_isGoal[node] != 0; }

    /// Distinct, and never the node itself.
    std::span<const Node> successors(Node node) const;
    /// The first node at each depth.
    std::span<const Node> depthStarts() const { return m_depthStarts; }
    Length depthOf(Node node) const;
    /// A shortest way from the start to `node`, both included.
    std::vector<Node> pathTo(Node node) const;

    /// Alike pieces are dealt to their places in reading order; `movesAlong` tracks which is which.
    virtual Position position(Node node) const = 0;
    /// The moves, on the user's own pieces, along a path that begins at the start.
    virtual Moves movesAlong(std::span<const Node> path) const = 0;

protected:
    explicit PositionGraph(std::shared_ptr<MemoryBudget> memory);

    virtual Node parentOf(Node node) const = 0;

    std::shared_ptr<MemoryBudget> m_memory;
    StopCause m_stoppedBy = StopCause::None;
    BudgetVector<std::uint8_t> m_isGoal;
    BudgetVector<Node> m_depthStarts;
    BudgetVector<Node> m_edges;
    BudgetVector<std::size_t> m_edgeEnds;
};

} // namespace bw
