// hardestStart and hardestArrangement: the farthest positions of one graph, or of all that the pieces make.
#include "core/analysis/goal_distances.h"
#include "core/design/family_design.h"
#include "core/design/generator.h"
#include "core/design/intent_guard.h"
#include "core/design/suggestions.h"
#include "core/design/what_if.h"
#include "core/search/random.h"

#include <set>

namespace bw {
namespace {

constexpr std::size_t mostStarts = 10;
/// With more placements than this, the generator goes first, so that a stop leaves something good.
constexpr std::size_t fewPlacements = 100'000;
constexpr int generatorRounds = 3;

enum class Starts : std::uint8_t { Reachable, AnyPlacement };

class StartSearch {
public:
    StartSearch(const Level& level, Starts starts, std::uint64_t seed, const Study& study,
                const OnSuggestions& onSuggestions)
        : m_level(level),
          m_design(designOf(level)),
          m_starts(starts),
          m_random(seed),
          m_study(study),
          m_onSuggestions(onSuggestions),
          m_isReversible(level.traits().isReversible),
          m_seen(study.memory()) {}

    Suggestions run() {
        m_result.before = solve(m_level, m_study.search());
        m_result.stoppedBy = m_result.before.stoppedBy;
        const Status status = m_result.before.status;
        if (status != Status::Solved && (status != Status::Unsolvable || m_starts == Starts::Reachable))
            return m_result;
        m_guard.emplace(m_level, m_study);
        m_result.stoppedBy = Watch::guard([&] {
            if (m_starts == Starts::AnyPlacement)
                searchPlacements();
            else
                searchWholeGraph(m_level.startPosition());
            stopIfDue();
        });
        m_random.shuffle(m_result.best);
        return m_result;
    }

private:
    void stopIfDue() const {
        if (m_study.mustStop())
            throw Interrupted{m_study.stopCause()};
    }

    /// Counts no further than `most`.
    std::size_t countPlacements(std::size_t most) const {
        std::size_t count = 0;
        m_design.forEachPlacement(m_level, Study(m_study.search()),
                                  [&](const Position&) { return ++count < most; });
        return count;
    }

    void searchPlacements() {
        std::size_t total = countPlacements(fewPlacements);
        if (total == fewPlacements) {
            searchGeneratedStarts();
            const std::size_t bytesForEach = 96 + m_level.startPosition().words.size() * sizeof(Word);
            const std::size_t room = m_study.memory().available() / 2 / bytesForEach;
            if (total = countPlacements(room); total >= room) {
                for (int round = 1; m_design.modelRecipe().onlyRearranges &&
                                    (round < generatorRounds || m_study.options().timeout);
                     ++round)
                    searchGeneratedStarts();
                throw Interrupted{StopCause::Memory};
            }
        }
        std::size_t done = 0;
        m_design.forEachPlacement(m_level, Study(m_study.search()), [&](const Position& placement) {
            if ((!m_isReversible || m_level.isWon(placement)) && !m_seen.contains(placement.words))
                searchWholeGraph(placement);
            m_study.checkpoint(++done, total);
            return true;
        });
    }

    void searchGeneratedStarts() {
        Order order = orderLike(m_level.clone());
        if (!order.recipe->onlyRearranges)
            return;
        order.count = 2 * std::size_t(m_study.options().threads);
        order.seed = m_random.below(std::numeric_limits<std::uint64_t>::max());
        for (const GeneratedLevel& found : generate(order, Study(m_study.search(0.5))).levels) {
            offer(found.level->startPosition(), found.length);
            searchGraph(found.level->startPosition(), m_study.trial(quickTrialBytes));
        }
        stopIfDue();
    }

    void searchWholeGraph(const Position& start) {
        // Most of the graphs are tiny, and not worth threads.
        StopCause cause = searchGraph(start, m_study.trial(mebibyte));
        if (cause == StopCause::Memory)
            cause = searchGraph(start, m_study.exploration());
        if (cause != StopCause::None)
            throw Interrupted{cause};
    }

    /// Offers the farthest positions that can be reached from one, unless something stops the listing.
    StopCause searchGraph(const Position& start, const SearchOptions& options) {
        const LevelPtr level = start == m_level.startPosition() ? m_level.clone() : m_level.startingAt(start);
        const auto explored = explore(*level, options);
        if (!explored || (*explored)->stoppedBy() != StopCause::None)
            return explored ? (*explored)->stoppedBy() : StopCause::Memory;
        const PositionGraph& graph = **explored;
        const Study quiet(m_study.search());
        const GoalDistances distances(*level, graph, quiet);
        const std::span<const PositionGraph::Node> living = distances.living();
        for (auto node = living.rbegin(); node != living.rend() && wants(distances[*node]); ++node)
            if (m_guard->allowsLength(distances[*node])) {
                offer(graph.position(*node), distances[*node]);
                stopIfDue();
            }
        for (PositionGraph::Node node = 0; node < graph.size() && m_starts == Starts::AnyPlacement; ++node) {
            quiet.checkpoint(node, graph.size());
            if (!m_isReversible || graph.isGoal(node))
                if (const Position position = graph.position(node); m_design.isPlacement(m_level, position))
                    m_seen.emplace(position.words.begin(), position.words.end(), m_study.memory());
        }
        return StopCause::None;
    }

    /// Only the longest are kept.
    bool wants(Length length) const {
        const std::vector<Suggestion>& best = m_result.best;
        if (best.empty())
            return length > m_result.before.length.value_or(0);
        return length > best[0].length || (length == best[0].length && best.size() < mostStarts);
    }

    void offer(const Position& position, Length length) {
        if (!wants(length) || !m_level.canStartAt(position) ||
            (m_starts == Starts::AnyPlacement && !m_design.isPlacement(m_level, position)))
            return;
        Edit edit = m_design.restart(m_level, position);
        if (edit.touchesLockedCell(m_level))
            return;
        if (m_starts == Starts::AnyPlacement)
            edit.description = phrase("edit-arrange", "Start from another arrangement");
        Verdict verdict = m_result.before;
        verdict.length = length;
        const LevelPtr level = withPar(*edit.appliedTo(m_level), verdict);
        if (!m_offered.insert(m_design.fingerprint(*level)).second || !m_guard->allows(*level))
            return;
        std::erase_if(m_result.best, [&](const Suggestion& each) { return each.length < length; });
        m_result.best.push_back({level, length, {std::move(edit)}});
        if (m_onSuggestions)
            m_onSuggestions(m_result.best);
    }

    struct WordOrder {
        using is_transparent = void;
        bool operator()(std::span<const Word> a, std::span<const Word> b) const {
            return std::ranges::lexicographical_compare(a, b);
        }
    };

    const Level& m_level;
    const FamilyDesign& m_design;
    Starts m_starts;
    Random m_random;
    const Study& m_study;
    const OnSuggestions& m_onSuggestions;
    bool m_isReversible;
    std::optional<IntentGuard> m_guard;
    /// The placements whose graphs need no listing. Where moves can be undone, only the won ones are kept.
    std::set<BudgetVector<Word>, WordOrder, BudgetAllocator<BudgetVector<Word>>> m_seen;
    std::set<std::string> m_offered;
    Suggestions m_result;
};

} // namespace

Suggestions hardestStart(const Level& level, std::uint64_t seed, const Study& study) {
    return StartSearch(level, Starts::Reachable, seed, study, {}).run();
}

Suggestions hardestArrangement(const Level& level, std::uint64_t seed, const Study& study,
                               const OnSuggestions& onSuggestions) {
    return StartSearch(level, Starts::AnyPlacement, seed, study, onSuggestions).run();
}

} // namespace bw
