#include "core/rolling/solver/rolling_rules.h"
#include "core/rolling/solver/wavefront.h"
#include "core/search/approximation.h"
#include "core/search/breadth_first.h"
#include "core/search/explored_graph.h"

namespace bw::rolling {
namespace {

/// The tiles as the block meets them, if nothing can ever change them or split the block.
std::optional<TileMap> unchangingTiles(const Level& level, const Restriction& restriction) {
    const bool hasWiring =
        std::ranges::any_of(level.switches, [](const Switch& s) { return !s.effects.empty(); });
    if (hasWiring || !level.splitters.empty() || stanceOf(level.startPosition()).block.isSplit())
        return std::nullopt;
    TileMap tiles = level.tiles;
    for (const Bridge& bridge : level.bridges)
        for (const Cell cell : bridge.cells)
            tiles.set(cell, bridge.extended ? Tile::Floor : Tile::Void);
    if (restriction.forbiddenCell)
        tiles.set(*restriction.forbiddenCell, Tile::Void);
    return tiles;
}

class RollingPuzzle final : public Puzzle {
public:
    RollingPuzzle(const Level& level, const Restriction& restriction)
        : m_rules(level, restriction),
          m_unchanging(unchangingTiles(level, restriction)),
          m_start(stanceOf(level.startPosition()).block),
          m_goal(*level.goal) {}

    Verdict findShortest(Watch& watch) const override {
        return m_unchanging ? searchWavefront(*m_unchanging, m_start, m_goal, watch)
                            : BreadthFirst(m_rules, watch).run();
    }

    void approximate(Watch& watch, const Offer& offer) const override {
        const auto rank = [this](State state) { return m_rules.remoteness(state); };
        offerShortened(m_rules, *searchBestFirst(m_rules, rank, watch), watch, offer);
    }

    std::shared_ptr<const PositionGraph> explore(Watch& watch) const override {
        return std::make_shared<ExploredGraph<RollingRules>>(m_rules, watch);
    }

private:
    RollingRules m_rules;
    std::optional<TileMap> m_unchanging;
    Block m_start;
    Cell m_goal;
};

} // namespace

std::unique_ptr<Puzzle> Level::compile(Metric /*metric*/, const Restriction& restriction) const {
    return std::make_unique<RollingPuzzle>(*this, restriction);
}

} // namespace bw::rolling
