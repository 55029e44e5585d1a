#include "core/analysis/shortest_solutions.h"

#include "core/analysis/designer.h"
#include "core/analysis/goal_distances.h"

#include <cmath>

namespace bw {

bool ShortestSolutions::areAllIn(const PositionGraph& graph) {
    const std::optional<Node> goal = nearestGoal(graph);
    return goal && graph.expandedCount() >= graph.depthStarts()[std::size_t(graph.depthOf(*goal))];
}

ShortestSolutions::ShortestSolutions(const PositionGraph& graph, const Study& study)
    : m_graph(graph),
      m_length(std::size_t(graph.depthOf(*nearestGoal(graph)))),
      m_ways(layerStart(m_length + 1), -1, study.memory()) {
    // Exact counts are kept for two layers only, working back from the goals.
    BudgetVector<BigCount> later(study.memory());
    for (std::size_t depth = m_length + 1; depth-- > 0;) {
        const std::size_t begin = layerStart(depth);
        const std::size_t end = layerStart(depth + 1);
        BudgetVector<BigCount> counts(end - begin, study.memory());
        for (auto node = Node(begin); node < end; ++node) {
            study.checkpoint(m_ways.size() - node, m_ways.size());
            BigCount& ways = counts[node - begin];
            if (graph.isGoal(node))
                ways = BigCount::one();
            else if (depth < m_length)
                for (const Node next : graph.successors(node))
                    if (leadsOn(next, depth))
                        ways += later[next - end];
            if (!ways.isZero())
                m_ways[node] = ways.logarithm();
        }
        later = std::move(counts);
    }
    m_count = later.front();
}

std::size_t ShortestSolutions::layerStart(std::size_t depth) const {
    return depth < m_graph.depthStarts().size() ? m_graph.depthStarts()[depth] : m_graph.size();
}

bool ShortestSolutions::leadsOn(Node next, std::size_t depth) const {
    return next >= layerStart(depth + 1) && m_ways[next] >= 0;
}

std::vector<ShortestSolutions::Node> ShortestSolutions::path(bool takeLast) const {
    std::vector<Node> nodes{0};
    for (std::size_t depth = 0; depth < m_length; ++depth) {
        std::optional<Node> chosen;
        for (const Node next : m_graph.successors(nodes.back()))
            if (leadsOn(next, depth) && (takeLast || !chosen))
                chosen = next;
        nodes.push_back(*chosen);
    }
    return nodes;
}

Grid<float> ShortestSolutions::heat(const Level& level, const Study& study) const {
    const Designer& designer = designerOf(level);
    Grid<float> heat(level.size());
    BudgetVector<double> shares(m_ways.size(), 0, study.memory()); // of the solutions that pass each node
    shares[0] = 1;
    for (std::size_t depth = 0; depth < m_length; ++depth)
        for (auto node = Node(layerStart(depth)); node < layerStart(depth + 1); ++node) {
            study.checkpoint(node, m_ways.size());
            if (m_ways[node] < 0)
                continue;
            const Position from = m_graph.position(node);
            for (const Node next : m_graph.successors(node)) {
                if (!leadsOn(next, depth))
                    continue;
                const double share = shares[node] * std::exp(m_ways[next] - m_ways[node]);
                shares[next] += share;
                // However rare its use, a cell that is used must not read as unused.
                for (const Cell cell : designer.cellsEntered(level, from, m_graph.position(next)))
                    heat[cell] += std::max(float(share), std::numeric_limits<float>::min());
            }
        }
    return heat;
}

} // namespace bw
