#pragma once

#include "core/search/state_space.h"
#include "core/search/verdict.h"

namespace bw {

class LayeredSearch;
class Watch;

/// The positions reachable from a level's start and the moves between them. Alike pieces are
/// interchangeable and mirror images are distinct. Nodes are numbered breadth first from the start, 0.
class PositionGraph {
public:
    using Node = std::uint32_t;
    /// Sees the graph as it grows, which is whole up to its `expandedCount`.
    using OnLayer = std::function<void(const PositionGraph&)>;

    /// Lists as many whole layers as the limits allow. Throws as `Watch::guard` expects if not even the start
    /// fits.
    PositionGraph(std::unique_ptr<const StateSpace> space, Position start, Watch& watch,
                  const OnLayer& onLayer = {});

    /// If not, only nodes below `expandedCount` have successors.
    bool isWhole() const { return m_expandedCount == m_size; }
    StopCause stoppedBy() const { return m_stoppedBy; }
    std::size_t size() const { return m_size; }
    std::size_t expandedCount() const { return m_expandedCount; }
    bool isGoal(Node node) const { return m_isGoal[node] != 0; }

    /// Distinct, and never the node itself.
    std::span<const Node> successors(Node node) const {
        if (node >= m_expandedCount)
            return {};
        return {m_edges.data() + m_edgeStarts[node], m_edges.data() + m_edgeStarts[node + 1]};
    }
    /// The first node at each depth.
    std::span<const Node> depthStarts() const { return m_depthStarts; }
    Length depthOf(Node node) const;
    /// A shortest way from the start to `node`, both included.
    std::vector<Node> pathTo(Node node) const;

    /// Alike pieces are dealt to their places in reading order; `movesAlong` tracks which is which.
    Position position(Node node) const;
    /// The moves, on the user's own pieces, along a path that begins at the start.
    Moves movesAlong(std::span<const Node> path) const;

    /// The move from a node's `position` to one of its successors.
    Move moveBetween(Node from, Node to) const;

private:
    Key keyOf(Node node) const { return {&m_keys[node * m_space->keyWords()], m_space->keyWords()}; }
    Moves movesFrom(const Position& from, std::span<const Node> path) const;
    void addLayer(const LayeredSearch& search, BudgetVector<Node>& nodeOfKey);

    std::unique_ptr<const StateSpace> m_space;
    Position m_start;
    std::shared_ptr<MemoryBudget> m_memory;
    StopCause m_stoppedBy = StopCause::None;
    std::size_t m_size = 0;
    std::size_t m_expandedCount = 0;
    BudgetVector<Word> m_keys;
    BudgetVector<Node> m_parents;
    BudgetVector<std::uint8_t> m_isGoal;
    BudgetVector<Node> m_depthStarts;
    BudgetVector<Node> m_edges;
    BudgetVector<std::size_t> m_edgeStarts;
};

} // namespace bw
