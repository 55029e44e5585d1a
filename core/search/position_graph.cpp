#include "core/search/position_graph.h"

#include "core/search/layered_search.h"

#include <algorithm>
#include <numeric>

namespace bw {

PositionGraph::PositionGraph(std::unique_ptr<const StateSpace> space, Position start, Watch& watch,
                             const OnLayer& onLayer)
    : m_space(std::move(space)),
      m_start(std::move(start)),
      m_memory(watch.options().memory),
      m_keys(*m_memory),
      m_parents(*m_memory),
      m_isGoal(*m_memory),
      m_depthStarts(*m_memory),
      m_edges(*m_memory),
      m_edgeStarts(1, 0, *m_memory) {
    LayeredSearch search(*m_space, m_start, LayeredSearch::Record::Moves, watch);
    BudgetVector<Node> nodeOfKey(*m_memory);
    addLayer(search, nodeOfKey);
    m_stoppedBy = Watch::guard([&] {
        while (search.width() != 0) {
            if (onLayer)
                onLayer(*this);
            watch.proveAtLeast(search.depth());
            search.deepen(false);
            addLayer(search, nodeOfKey);
        }
    });
}

/// The counts change last, so that a layer which does not fit leaves no trace.
void PositionGraph::addLayer(const LayeredSearch& search, BudgetVector<Node>& nodeOfKey) {
    const std::size_t size = m_size + search.width();
    if (size > UINT32_MAX)
        throw std::bad_alloc();
    nodeOfKey.resize(search.keys().indexLimit());
    m_parents.resize(size);
    m_isGoal.resize(size);
    const std::size_t words = m_space->keyWords();
    for (const LayeredSearch::Run& run : search.runs()) {
        const Word* const keys = search.keys()[run.firstKey];
        const std::size_t first = m_size + run.first;
        m_keys.insert(m_keys.end(), keys, keys + run.size * words);
        for (std::size_t i = 0; i < run.size; ++i) {
            nodeOfKey[run.firstKey + i] = Node(first + i);
            m_parents[first + i] = Node(m_expandedCount + search.linkOf(run.first + i).parent);
        }
        for (std::size_t i = 0; (i += m_space->firstGoal(keys + i * words, run.size - i)) < run.size; ++i)
            m_isGoal[first + i] = 1;
    }

    // Sorts the moves by parent: each entry first counts them, then marks where the next one goes.
    m_edgeStarts.resize(m_size + 2);
    std::size_t* const starts = &m_edgeStarts[m_expandedCount];
    starts[1] = starts[0];
    search.forEachMove([&](std::size_t parent, KeySet::Index) { ++starts[parent + 2]; });
    std::partial_sum(starts + 1, &m_edgeStarts.back() + 1, starts + 1);
    m_edges.resize(m_edgeStarts.back());
    search.forEachMove(
        [&](std::size_t parent, KeySet::Index key) { m_edges[starts[parent + 1]++] = nodeOfKey[key]; });
    m_edgeStarts.pop_back();

    if (size > m_size)
        m_depthStarts.push_back(Node(m_size));
    m_expandedCount = std::exchange(m_size, size);
}

Position PositionGraph::position(Node node) const {
    return m_space->positionOf(keyOf(node));
}

Moves PositionGraph::movesFrom(const Position& from, std::span<const Node> path) const {
    Keys keys;
    for (const Node node : path)
        std::ranges::copy(keyOf(node), std::back_inserter(keys));
    return m_space->movesAlong(from, keys);
}

Moves PositionGraph::movesAlong(std::span<const Node> path) const {
    return movesFrom(m_start, path);
}

Move PositionGraph::moveBetween(Node from, Node to) const {
    return movesFrom(position(from), std::array{from, to})[0];
}

Length PositionGraph::depthOf(Node node) const {
    return std::ranges::upper_bound(m_depthStarts, node) - m_depthStarts.begin() - 1;
}

std::vector<PositionGraph::Node> PositionGraph::pathTo(Node node) const {
    std::vector<Node> path{node};
    while (path.back() != 0)
        path.push_back(m_parents[path.back()]);
    std::ranges::reverse(path);
    return path;
}

} // namespace bw
