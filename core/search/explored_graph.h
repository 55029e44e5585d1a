#pragma once

#include "core/search/position_graph.h"
#include "core/search/pulse.h"

#include <algorithm>

namespace bw {

/// Builds a PositionGraph under some rules, and keeps them to turn its nodes back into positions.
template <Rules R>
class ExploredGraph final : public PositionGraph {
public:
    ExploredGraph(R rules, Watch& watch)
        : PositionGraph(watch.options().memory),
          m_rules(std::move(rules)),
          m_store(m_rules.start(), *m_memory) {
        m_isGoal.push_back(m_rules.isGoal(m_store[0]));
        m_depthStarts.push_back(0);
        m_stoppedBy = Watch::guard([&] { expandAll(watch); });
        if (m_depthStarts.back() == size())
            m_depthStarts.pop_back();
    }

    Position position(Node node) const override { return m_rules.positionOf(m_store[node]); }

    Moves movesAlong(std::span<const Node> path) const override {
        std::vector<State> states;
        for (const Node node : path)
            states.push_back(m_store[node]);
        return m_rules.movesAlong(states);
    }

private:
    Node parentOf(Node node) const override { return m_store.parentOf(node); }

    void expandAll(Watch& watch) {
        Pulse pulse(watch, m_store);
        for (Node node = 0; node < size(); ++node) {
            if (node == m_depthStarts.back()) {
                watch.proveAtLeast(Length(m_depthStarts.size()) - 1);
                m_depthStarts.push_back(Node(size()));
            }
            const auto firstEdge = std::ptrdiff_t(m_edges.size());
            m_rules.forEachSuccessor(m_store[node], [&](State state) {
                const StateStore::Entry entry = m_store.add(state, node, watch);
                if (entry.isNew)
                    m_isGoal.push_back(m_rules.isGoal(state));
                if (entry.isNew ||
                    (entry.index != node &&
                     std::find(m_edges.begin() + firstEdge, m_edges.end(), entry.index) == m_edges.end()))
                    m_edges.push_back(entry.index);
                pulse.beat();
            });
            m_edgeEnds.push_back(m_edges.size());
        }
    }

    R m_rules;
    StateStore m_store;
};

} // namespace bw
