#include "core/analysis/shortest_solutions.h"

#include "core/analysis/goal_distances.h"

#include <boost/multiprecision/cpp_int.hpp>

#include <cmath>

namespace bw {

bool ShortestSolutions::areAllIn(const PositionGraph& graph) {
    const std::optional<Node> goal = nearestGoal(graph);
    return goal && graph.expandedCount() >= graph.depthStarts()[std::size_t(graph.depthOf(*goal))];
}

ShortestSolutions::ShortestSolutions(const PositionGraph& graph, const Study& study)
    : m_graph(graph),
      m_nodes(study.memory()),
      m_layerStarts(1, 0, study.memory()),
      m_stepStarts(1, 0, study.memory()),
      m_steps(study.memory()) {
    const std::span<const Node> starts = graph.depthStarts();
    const auto length = std::size_t(graph.depthOf(*nearestGoal(graph)));
    const std::size_t total = length + 1 < starts.size() ? starts[length + 1] : graph.size();
    constexpr Stop none = std::numeric_limits<Stop>::max();
    BudgetVector<Stop> stopOf(total, none, study.memory());
    for (std::size_t depth = length + 1, end = total; depth-- > 0; end = starts[depth]) {
        for (Node node = starts[depth]; node < end; ++node) {
            study.checkpoint(total - node, total);
            if (depth < length)
                for (const Node next : graph.successors(node))
                    if (stopOf[next] < m_layerStarts.back())
                        m_steps.push_back(stopOf[next]);
            if (m_steps.size() == m_stepStarts.back() && !graph.isGoal(node))
                continue;
            stopOf[node] = Stop(m_nodes.size());
            m_nodes.push_back(node);
            m_stepStarts.push_back(m_steps.size());
        }
        m_layerStarts.push_back(Stop(m_nodes.size()));
    }
}

std::string ShortestSolutions::count(const Study& study) const {
    // The counts are kept for two layers only.
    BudgetVector<boost::multiprecision::cpp_int> nearer(m_layerStarts[1], 1, study.memory());
    decltype(nearer) ways(study.memory());
    for (std::size_t layer = 1; layer + 1 < m_layerStarts.size(); ++layer) {
        for (Stop stop = m_layerStarts[layer]; stop < m_layerStarts[layer + 1]; ++stop) {
            study.checkpoint(stop, m_nodes.size());
            ways.emplace_back();
            for (const Stop next : stepsFrom(stop))
                ways.back() += nearer[next - m_layerStarts[layer - 1]];
        }
        nearer.swap(ways);
        ways.clear();
    }
    return nearer.front().str();
}

std::vector<ShortestSolutions::Node> ShortestSolutions::path(bool takeLast) const {
    std::vector<Node> nodes{0};
    for (auto stop = Stop(m_nodes.size() - 1); !stepsFrom(stop).empty(); nodes.push_back(m_nodes[stop]))
        stop = takeLast ? stepsFrom(stop).back() : stepsFrom(stop).front();
    return nodes;
}

Grid<float> ShortestSolutions::heat(const Level& level, const Study& study) const {
    // The ways on from each stop, as logarithms: no `double` could hold the numbers themselves.
    BudgetVector<double> ways(m_nodes.size(), 0, study.memory());
    for (Stop stop = m_layerStarts[1]; stop < m_nodes.size(); ++stop) {
        ways[stop] = -std::numeric_limits<double>::infinity();
        for (const Stop next : stepsFrom(stop))
            ways[stop] =
                std::max(ways[stop], ways[next]) + std::log1p(std::exp(-std::abs(ways[stop] - ways[next])));
    }

    Grid<float> heat(level.size());
    BudgetVector<double> shares(m_nodes.size(), 0, study.memory()); // of the solutions that pass each stop
    shares.back() = 1;
    for (auto stop = Stop(m_nodes.size()); stop-- > 0;) {
        study.checkpoint(m_nodes.size() - stop, m_nodes.size());
        const Position from = m_graph.position(m_nodes[stop]);
        for (const Stop next : stepsFrom(stop)) {
            const double share = shares[stop] * std::exp(ways[next] - ways[stop]);
            shares[next] += share;
            const Move move = m_graph.moveBetween(m_nodes[stop], m_nodes[next]);
            // However rare its use, a cell that is used must not read as unused.
            for (const Cell cell : level.play(from, move).cellsEntered())
                heat[cell] += std::max(float(share), std::numeric_limits<float>::min());
        }
    }
    return heat;
}

} // namespace bw
