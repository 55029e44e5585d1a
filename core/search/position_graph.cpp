#include "core/search/position_graph.h"

#include <algorithm>

namespace bw {

PositionGraph::PositionGraph(std::shared_ptr<MemoryBudget> memory)
    : m_memory(std::move(memory)),
      m_isGoal(*m_memory),
      m_depthStarts(*m_memory),
      m_edges(*m_memory),
      m_edgeEnds(*m_memory) {}

std::span<const PositionGraph::Node> PositionGraph::successors(Node node) const {
    if (node >= expandedCount())
        return {};
    const std::size_t begin = node == 0 ? 0 : m_edgeEnds[node - 1];
    return std::span(m_edges).subspan(begin, m_edgeEnds[node] - begin);
}

Length PositionGraph::depthOf(Node node) const {
    return std::ranges::upper_bound(m_depthStarts, node) - m_depthStarts.begin() - 1;
}

std::vector<PositionGraph::Node> PositionGraph::pathTo(Node node) const {
    std::vector<Node> path{node};
    while (path.back() != 0)
        path.push_back(parentOf(path.back()));
    std::ranges::reverse(path);
    return path;
}

} // namespace bw
