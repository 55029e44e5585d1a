#include "core/analysis/goal_distances.h"

#include <numeric>

namespace bw {
namespace {

/// A graph's moves, turned round.
class ReversedMoves {
public:
    using Node = PositionGraph::Node;

    ReversedMoves(const PositionGraph& graph, const Study& study)
        : m_starts(graph.size() + 1, 0, study.memory()), m_sources(study.memory()) {
        const auto forEachMove = [&](auto visit) {
            for (Node node = 0; node < graph.expandedCount(); ++node) {
                study.checkpoint(node, graph.expandedCount());
                for (const Node next : graph.successors(node))
                    visit(node, next);
            }
        };
        forEachMove([&](Node /*from*/, Node to) { ++m_starts[to]; });
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_sources.resize(m_starts.back());
        forEachMove([&](Node from, Node to) { m_sources[--m_starts[to]] = from; });
    }

    std::span<const Node> operator()(Node node) const {
        return std::span(m_sources).subspan(m_starts[node], m_starts[node + 1] - m_starts[node]);
    }

private:
    BudgetVector<std::size_t> m_starts;
    BudgetVector<Node> m_sources;
};

} // namespace

std::optional<PositionGraph::Node> nearestGoal(const PositionGraph& graph) {
    for (PositionGraph::Node node = 0; node < graph.size(); ++node)
        if (graph.isGoal(node))
            return node;
    return std::nullopt;
}

template <class Predecessors>
void GoalDistances::spread(const Predecessors& predecessors, const Study& study) {
    for (std::size_t i = 0; i < m_living.size(); ++i) {
        study.checkpoint(i, m_distances.size());
        const Node node = m_living[i];
        for (const Node earlier : predecessors(node))
            if (m_distances[earlier] == dead) {
                m_distances[earlier] = m_distances[node] + 1;
                m_living.push_back(earlier);
            }
    }
}

GoalDistances::GoalDistances(const Level& level, const PositionGraph& graph, const Study& study)
    : m_distances(graph.size(), dead, study.memory()), m_living(study.memory()) {
    m_living.reserve(graph.size());
    for (Node node = 0; node < graph.size(); ++node)
        if (graph.isGoal(node)) {
            m_distances[node] = 0;
            m_living.push_back(node);
        }
    if (m_living.empty())
        return;
    if (!level.traits().isReversible) {
        spread(ReversedMoves(graph, study), study);
        return;
    }
    const auto neighbours = [&](Node node) {
        return node < graph.expandedCount() ? graph.successors(node) : std::span<const Node>();
    };
    spread(neighbours, study);
}

} // namespace bw
