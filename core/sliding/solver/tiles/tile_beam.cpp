#include "core/platform/processor.h"
#include "core/search/link_list.h"
#include "core/search/random.h"
#include "core/sliding/solver/tiles/tile_cost.h"
#include "core/sliding/solver/tiles/tile_searches.h"

#include <bit>
#include <climits>
#include <cstring>

namespace bw::sliding {

namespace {

class TileBeam {
public:
    TileBeam(const TilePosition& board, std::size_t width, std::uint64_t seed, Watch& watch)
        : m_frame(board.frame),
          m_cost(board.frame),
          m_area(board.tiles.size()),
          m_stride((m_area + 15) / 16 * 16),
          m_width(width),
          m_watch(watch),
          m_pool(LinkList::blockBytes, watch),
          m_links(m_pool),
          m_children(watch.allocate<Node>(4 * width, false)),
          m_seen(watch.allocate<std::uint32_t>(std::bit_ceil(std::max<std::size_t>(8 * width, 1 << 14)))) {
        for (Layer& layer : m_layers)
            layer = {watch.allocate<Node>(width, false), watch.allocate<TileCell>(width * m_stride)};
        Random random(seed);
        Node root{0, 0, {0, noLabel}, 0, board.gap, board.gap};
        for (std::size_t tile = 0; tile < m_area; ++tile)
            for (std::size_t cell = 0; cell < m_area; ++cell) {
                const int steps =
                    tile == m_frame.gapHome() ? 0 : m_frame.steps(TileCell(tile), TileCell(cell));
                m_terms.push_back({random.below(~Word(0)), steps});
                root.steps = std::uint16_t(root.steps + (board.tiles[cell] == tile ? steps : 0));
            }
        m_layers[0].nodes[0] = root;
        std::ranges::copy(board.tiles, m_layers[0].tiles.data());
        m_links.append(1, [&](std::size_t) { return root.link; });
    }

    GapPath run() {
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
            keepBest(listChildren());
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
        int cost;            ///< Less the root's.
        Link link;           ///< Its parent is a place in the layer before.
        std::uint16_t steps; ///< Of all tiles from their homes.
        TileCell gap;
        TileCell cameFrom;
    };
    struct Layer {
        Buffer<Node> nodes;
        Buffer<TileCell> tiles;
    };

    GapPath pathTo(std::size_t link) const {
        const std::vector<Label> labels = m_links.labelsTo(link);
        return {labels.begin(), labels.end()};
    }

    std::size_t listChildren() {
        std::size_t count = 0;
        for (std::size_t i = 0; i < m_size; ++i) {
            if (i % nodesPerCheck == 0)
                m_watch.check();
            const Node node = m_layers[0].nodes[i];
            const TileCell* const tiles = &m_layers[0].tiles[i * m_stride];
            const TileCost::Around around = m_cost.around(tiles, node.gap);
            for (const Direction way : allDirections) {
                const TileCell from = m_cost.next(node.gap, way);
                if (from == node.cameFrom || from == node.gap)
                    continue;
                const Term& before = m_terms[tiles[from] * m_area + from];
                const Term& after = m_terms[tiles[from] * m_area + node.gap];
                m_children[count++] = {node.hash ^ before.hash ^ after.hash,
                                       node.cost + m_cost.change(tiles, node.gap, around, way),
                                       {std::uint32_t(i), from},
                                       std::uint16_t(node.steps + after.steps - before.steps),
                                       from,
                                       node.gap};
            }
        }
        // Repeats go by their hash: a mistake only costs the beam one of its positions.
        std::size_t kept = 0;
        for (std::size_t i = 0; i < count; ++i) {
            platform::prefetch(&m_seen[m_children[std::min(i + 16, count - 1)].hash & (m_seen.size() - 1)]);
            const auto mark = std::uint32_t(m_children[i].hash >> 32U) | 1U;
            const bool isNew = std::exchange(m_seen[m_children[i].hash & (m_seen.size() - 1)], mark) != mark;
            m_children[kept] = m_children[i];
            kept += isNew;
        }
        return kept;
    }

    void keepBest(std::size_t count) {
        constexpr std::size_t costPerBin = 4;
        const std::span<const Node> children(m_children.data(), count);
        // The best position for each cell of the gap comes first. Else a gap that has run down a slope into a
        // corner never pays to climb out, and the long rounds that a large board needs are not found.
        std::array<int, 256> leastByGap;
        leastByGap.fill(INT_MAX);
        for (const Node& child : children)
            leastByGap[child.gap] = std::min(leastByGap[child.gap], child.cost);
        const int least = std::ranges::min(leastByGap);
        std::array<std::size_t, 1024> counts{};
        const auto binOf = [&](const Node& node) {
            return node.cost == leastByGap[node.gap]
                       ? 0
                       : std::min(1 + std::size_t(node.cost - least) / costPerBin, counts.size() - 1);
        };
        for (const Node& child : children)
            ++counts[binOf(child)];
        std::size_t lastBin = 0;
        std::size_t roomInLast = m_width;
        for (; lastBin + 1 < counts.size() && counts[lastBin] < roomInLast; ++lastBin)
            roomInLast -= counts[lastBin];

        const std::size_t firstParent = m_links.size() - std::exchange(m_size, 0);
        // Those that tie are taken evenly, so that no one family crowds the others out.
        std::size_t credit = 0;
        for (const Node& child : children) {
            const bool ties = binOf(child) == lastBin;
            credit += ties ? roomInLast : 0;
            if (binOf(child) > lastBin || (ties && credit < counts[lastBin]))
                continue;
            credit -= ties ? counts[lastBin] : 0;
            TileCell* const tiles = &m_layers[1].tiles[m_size * m_stride];
            for (std::size_t i = 0; i < m_stride; i += 16)
                std::memcpy(tiles + i, &m_layers[0].tiles[child.link.parent * m_stride + i], 16);
            std::swap(tiles[child.gap], tiles[child.cameFrom]);
            m_layers[1].nodes[m_size++] = child;
        }
        std::swap(m_layers[0], m_layers[1]);
        m_links.append(m_size, [&](std::size_t i) {
            return Link{std::uint32_t(firstParent + m_layers[0].nodes[i].link.parent),
                        m_layers[0].nodes[i].link.label};
        });
        m_watch.count(m_size);
    }

    const TileFrame& m_frame;
    TileCost m_cost;
    std::size_t m_area;
    std::size_t m_stride;
    std::size_t m_width;
    Watch& m_watch;
    std::vector<Term> m_terms; ///< By tile and cell.
    BlockPool m_pool;
    LinkList m_links;
    std::array<Layer, 2> m_layers;
    std::size_t m_size = 1;
    Buffer<Node> m_children;
    Buffer<std::uint32_t> m_seen;
};

} // namespace

GapPath searchTileBeam(TilePosition& board, std::size_t width, std::uint64_t seed, Watch& watch) {
    GapPath path = TileBeam(board, width, seed, watch).run();
    for (const TileCell cell : path)
        board.moveGapTo(cell);
    return path;
}

} // namespace bw::sliding
