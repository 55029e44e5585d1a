#include "core/search/approximation.h"
#include "core/search/explored_graph.h"
#include "core/sliding/solver/sliding_rules.h"

namespace bw::sliding {
namespace {

class SlidingPuzzle final : public Puzzle {
public:
    explicit SlidingPuzzle(std::shared_ptr<const Layout> layout) : m_layout(std::move(layout)) {}

    Verdict findShortest(Watch& watch) const override {
        return searchBreadthFirst(SlidingRules(m_layout), watch);
    }

    void approximate(Watch& watch, const Offer& offer) const override {
        const SlidingRules rules(m_layout);
        offerShortened(rules, searchBestFirst(rules, [](State) { return 0U; }, watch), watch, offer);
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
