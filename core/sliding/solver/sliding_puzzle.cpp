#include "core/search/approximation.h"
#include "core/search/breadth_first.h"
#include "core/search/explored_graph.h"
#include "core/sliding/solver/layered_search.h"
#include "core/sliding/solver/novelty_guide.h"
#include "core/sliding/solver/tile_puzzle.h"

namespace bw::sliding {
namespace {

Verdict disproved(Message reason, std::optional<Cell> cell = std::nullopt) {
    return Verdict::unsolvable(problem(Severity::Warning, std::move(reason), cell));
}

/// No one tuning suits every board, and a search that has gone astray seldom recovers. So take turns.
Route findSomeRoute(const SlidingRules& rules, Watch& watch) {
    constexpr std::array<NoveltyGuide::Tuning, 3> tunings{{{16, 5}, {32, 4}, {8, 3}}};
    for (std::size_t mostStates = 1'000'000;; mostStates *= 3)
        for (const NoveltyGuide::Tuning tuning : tunings)
            if (std::optional<Route> route =
                    searchBestFirst(rules, NoveltyGuide(rules, tuning, watch.memory()), watch, mostStates))
                return std::move(*route);
}

class SlidingPuzzle final : public Puzzle {
public:
    explicit SlidingPuzzle(std::shared_ptr<const Layout> layout) : m_layout(std::move(layout)) {}

    Verdict findShortest(Watch& watch) const override {
        for (const Target& target : m_layout->targets)
            if (target.groups.empty())
                return disproved(
                    phrase("goal-out-of-reach",
                           "The piece \"%1\" cannot reach its goal at %2 even on an empty board.")
                        .with(m_layout->level.pieces[target.piece].id, target.at),
                    target.at);
        const std::optional<TilePuzzle> tiles = TilePuzzle::of(*m_layout);
        if (tiles && tiles->hasWrongParity())
            return disproved(phrase(
                "wrong-parity", "The tiles have the wrong parity: two of them would have to be swapped."));
        if (tiles && tiles->suitsDeepening())
            return tiles->solveByDeepening(watch);
        if (std::optional<Verdict> verdict = searchInLayers(*m_layout, watch))
            return std::move(*verdict);
        const SlidingRules rules(m_layout);
        return BreadthFirst(rules, watch).run();
    }

    void approximate(Watch& watch, const Offer& offer) const override {
        const SlidingRules rules(m_layout);
        offerShortened(rules, findSomeRoute(rules, watch), watch, offer);
    }

    std::shared_ptr<const PositionGraph> explore(Watch& watch) const override {
        return std::make_shared<ExploredGraph<SlidingRules>>(SlidingRules(m_layout), watch);
    }

private:
    std::shared_ptr<const Layout> m_layout;
};

} // namespace

std::unique_ptr<Puzzle> Level::compile(Metric counting, const Restriction& restriction) const {
    return std::make_unique<SlidingPuzzle>(std::make_shared<const Layout>(*this, counting, restriction));
}

} // namespace bw::sliding
