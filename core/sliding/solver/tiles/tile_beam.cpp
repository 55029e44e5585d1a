#include "core/sliding/solver/tiles/tile_beam.h"

#include "core/platform/processor.h"
#include "core/search/link_list.h"
#include "core/search/random.h"

#include <bit>
#include <climits>
#include <cstring>

namespace bw::sliding {

namespace {

class TileBeam {
public:
    TileBeam(const TilePosition& board, std::size_t width, std::uint64_t seed, Watch& watch,
             const TileWeights& weights)
        : m_frame(board.frame),
          m_cost(board.frame, weights),
          m_area(board.tiles.size()),
          m_stride((m_area + 15) / 16 * 16),
          m_width(width),
          m_watch(watch),
          m_pool(LinkList::blockBytes, watch),
          m_links(m_pool),
          m_children(watch.allocate<Child>(4 * width, false)),
          m_seen(watch.allocate<std::uint32_t>(std::bit_ceil(std::max<std::size_t>(4 * width, 1 << 14)))) {
        for (Layer& layer : m_layers)
            layer = {watch.allocate<Node>(width, false), watch.allocate<TileCell>(width * m_stride)};
        Random random(seed);
        for (std::size_t cell = 0; cell < m_area; ++cell)
            for (const Direction way : allDirections)
                m_ways[cell] |=
                    std::uint8_t(unsigned(m_cost.next(TileCell(cell), way) != cell) << unsigned(way));
        Node root{0, 0, 0, 0, board.gap, m_ways[board.gap]};
        for (std::size_t tile = 0; tile < m_area; ++tile)
            for (std::size_t cell = 0; cell < m_area; ++cell) {
                const int steps =
                    tile == m_frame.gapHome() ? 0 : m_frame.steps(TileCell(tile), TileCell(cell));
                m_terms.push_back({random.below(~Word(0)), steps});
                root.steps = std::uint16_t(root.steps + (board.tiles[cell] == tile ? steps : 0));
            }
        m_layers[0].nodes[0] = root;
        std::ranges::copy(board.tiles, m_layers[0].tiles.data());
        m_links.append(1, [](std::size_t) { return Link{0, noLabel}; });
    }

    GapPath run(const LayerObserver& observe) {
        const std::size_t patience = 6 * std::size_t(m_frame.size().rows + m_frame.size().columns) + 20;
        int bestCost = 0;
        GapPath best;
        std::size_t bestLink = 0;
        std::size_t linksAfterPruning = 0;
        bool isSolved = m_layers[0].nodes[0].steps == 0;
        for (std::size_t idle = 0; !isSolved && m_size != 0 && idle < patience; ++idle) {
            if (m_links.size() > linksAfterPruning + 32 * std::max(m_width, nodesPerCheck)) {
                best = bestLink == 0 ? best : pathTo(std::exchange(bestLink, 0));
                m_links.prune(m_size, m_watch);
                linksAfterPruning = m_links.size();
            }
            advanceTo(bestOf(listChildren()));
            if (observe)
                observe(m_size, [this](std::size_t i) { return &m_layers[0].tiles[i * m_stride]; });
            const Node* const nodes = m_layers[0].nodes.data();
            const Node* least = std::ranges::find(nodes, nodes + m_size, 0, &Node::steps);
            isSolved = least != nodes + m_size;
            if (!isSolved)
                least = std::ranges::min_element(nodes, nodes + m_size, {}, &Node::cost);
            if (isSolved || (m_size != 0 && least->cost < bestCost)) {
                bestCost = least->cost;
                bestLink = m_links.size() - m_size + std::size_t(least - nodes);
                idle = 0;
            }
        }
        return bestLink == 0 ? best : pathTo(bestLink);
    }

private:
    static constexpr std::size_t nodesPerCheck = 8192;

    struct Term {
        Word hash;
        int steps;
    };
    struct Node {
        Word hash;
        int cost;             ///< Less the root's.
        std::uint32_t parent; ///< A place in the layer before.
        std::uint16_t steps;  ///< Of all tiles from their homes.
        TileCell gap;
        std::uint8_t ways; ///< That the gap may go, as bits. Back is not one.
    };
    struct Child {
        int cost;
        std::uint32_t parent;
        TileCell gap;
        Direction way;
    };
    struct Layer {
        Buffer<Node> nodes;
        Buffer<TileCell> tiles;
    };

    GapPath pathTo(std::size_t link) const {
        const std::vector<Label> labels = m_links.labelsTo(link);
        return {labels.begin(), labels.end()};
    }

    BW_INLINE_ALL std::span<Child> listChildren() {
        Child* child = m_children.data();
        for (std::uint32_t i = 0; i < m_size; ++i) {
            if (i % nodesPerCheck == 0)
                m_watch.check();
            const Node node = m_layers[0].nodes[i];
            const TileCell* const tiles = &m_layers[0].tiles[i * m_stride];
            const TileCost::Around around = m_cost.around(tiles, node.gap);
            for (unsigned ways = node.ways; ways != 0; ways &= ways - 1) {
                const auto way = Direction(std::countr_zero(ways));
                *child++ = {node.cost + m_cost.change(tiles, node.gap, around, way), i,
                            m_cost.next(node.gap, way), way};
            }
        }
        return {m_children.data(), child};
    }

    std::span<const Child> bestOf(std::span<Child> children) const {
        constexpr std::size_t costPerBin = 2;
        // The best position for each cell of the gap comes first. Else a gap that has run down a slope into a
        // corner never pays to climb out, and the long rounds that a large board needs are not found.
        std::array<int, 256> leastByGap;
        leastByGap.fill(INT_MAX);
        for (const Child& child : children)
            leastByGap[child.gap] = std::min(leastByGap[child.gap], child.cost);
        const int least = std::ranges::min(leastByGap);
        std::array<std::size_t, 1024> counts{};
        const auto binOf = [&](const Child& child) {
            return child.cost == leastByGap[child.gap]
                       ? 0
                       : std::min(1 + std::size_t(child.cost - least) / costPerBin, counts.size() - 1);
        };
        for (const Child& child : children)
            ++counts[binOf(child)];
        std::size_t lastBin = 0;
        std::size_t roomInLast = m_width;
        for (; lastBin + 1 < counts.size() && counts[lastBin] < roomInLast; ++lastBin)
            roomInLast -= counts[lastBin];

        // Those that tie are taken evenly, so that no one family crowds the others out.
        std::size_t credit = 0;
        std::size_t kept = 0;
        for (const Child child : children) {
            const std::size_t bin = binOf(child);
            credit += bin == lastBin ? roomInLast : 0;
            const bool winsTie = bin == lastBin && credit >= counts[lastBin];
            credit -= winsTie ? counts[lastBin] : 0;
            children[kept] = child;
            kept += std::size_t(bin < lastBin || winsTie);
        }
        return children.first(kept);
    }

    void advanceTo(std::span<const Child> children) {
        const std::size_t firstParent = m_links.size() - std::exchange(m_size, 0);
        const Node* const parents = m_layers[0].nodes.data();
        Node* const nodes = m_layers[1].nodes.data();
        for (std::size_t i = 0; i < children.size(); ++i) {
            const Child child = children[i];
            const Node& parent = parents[child.parent];
            const TileCell tile = m_layers[0].tiles[child.parent * m_stride + child.gap];
            const Term& before = m_terms[tile * m_area + child.gap];
            const Term& after = m_terms[tile * m_area + parent.gap];
            nodes[i] = {parent.hash ^ before.hash ^ after.hash,
                        child.cost,
                        child.parent,
                        std::uint16_t(parent.steps + after.steps - before.steps),
                        child.gap,
                        std::uint8_t(m_ways[child.gap] & ~(1U << unsigned(opposite(child.way))))};
        }
        // Repeats go by their hash: a mistake only costs the beam one of its positions.
        const std::size_t mask = m_seen.size() - 1;
        for (std::size_t i = 0; i < children.size(); ++i) {
            platform::prefetch(&m_seen[nodes[std::min(i + 16, children.size() - 1)].hash & mask]);
            const Node node = nodes[i];
            const auto mark = std::uint32_t(node.hash >> 32U) | 1U;
            TileCell* const tiles = &m_layers[1].tiles[m_size * m_stride];
            const TileCell* const source = &m_layers[0].tiles[node.parent * m_stride];
            for (std::size_t at = 0; at < m_stride; at += 16)
                std::memcpy(tiles + at, source + at, 16);
            tiles[parents[node.parent].gap] = source[node.gap];
            tiles[node.gap] = m_frame.gapHome();
            nodes[m_size] = node;
            m_size += std::size_t(std::exchange(m_seen[node.hash & mask], mark) != mark);
        }
        std::swap(m_layers[0], m_layers[1]);
        m_links.append(m_size, [&](std::size_t i) {
            return Link{std::uint32_t(firstParent + nodes[i].parent), nodes[i].gap};
        });
        m_watch.count(m_size);
    }

    const TileFrame& m_frame;
    TileCost m_cost;
    std::size_t m_area;
    std::size_t m_stride;
    std::size_t m_width;
    Watch& m_watch;
    std::vector<Term> m_terms;              ///< By tile and cell.
    std::array<std::uint8_t, 256> m_ways{}; ///< By the cell of the gap.
    BlockPool m_pool;
    LinkList m_links;
    std::array<Layer, 2> m_layers;
    std::size_t m_size = 1;
    Buffer<Child> m_children;
    Buffer<std::uint32_t> m_seen;
};

} // namespace

GapPath searchTileBeam(TilePosition& board, std::size_t width, std::uint64_t seed, Watch& watch,
                       const TileWeights& weights, const LayerObserver& observe) {
    GapPath path = TileBeam(board, width, seed, watch, weights).run(observe);
    for (const TileCell cell : path)
        board.moveGapTo(cell);
    return path;
}

} // namespace bw::sliding
