// harden and repair: one search over chains of single edits, a depth at a time.
#include "core/analysis/designer.h"
#include "core/analysis/random.h"
#include "core/analysis/suggestions.h"
#include "core/analysis/what_if.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace bw {
namespace {

constexpr std::size_t mostSuggestions = 10;
/// The chains of one depth that are kept to be extended.
constexpr std::size_t widestBeam = 20'000;
/// What `harden` spends on each depth, in positions searched: a few seconds.
constexpr std::uint64_t hardenEffort = 30'000'000;
/// What it costs to make an edit and start a search, in the same unit.
constexpr std::uint64_t effortPerTrial = 150;

enum class Aim : std::uint8_t { Lengthen, MakeSolvable };

/// A few edits, each as its cell and its rank among that cell's edits: far smaller than their level.
struct Chain {
    std::vector<std::pair<Cell, std::size_t>> steps;
    Length length = -1; ///< Negative if unsolvable.
    double lot = 0;     ///< Decides between equals.

    bool outranks(const Chain& other) const {
        return std::tuple(length, other.steps.size(), lot) >
               std::tuple(other.length, steps.size(), other.lot);
    }
};

class EditSearch {
public:
    EditSearch(const Level& level, Aim aim, std::uint64_t seed, const Study& study,
               const OnSuggestions& onSuggestions)
        : m_level(level),
          m_designer(designerOf(level)),
          m_aim(aim),
          m_random(seed),
          m_study(study),
          m_onSuggestions(onSuggestions) {}

    Suggestions run(int edits) {
        m_result.before = solve(m_level, m_study.search());
        m_result.stoppedBy = m_result.before.stoppedBy;
        const Status status = m_result.before.status;
        if (status != Status::Unsolvable && (status != Status::Solved || m_aim == Aim::MakeSolvable))
            return m_result;

        m_trialBytes = std::max(quickTrialBytes, std::size_t(m_result.before.states) * 64);
        for (;;) {
            m_skippedSome = false;
            searchTo(edits);
            // Finding nothing means little if some trials were too large to judge.
            const bool mayRetry = m_skippedSome && m_result.best.empty() && !m_study.mustStop();
            if (!mayRetry || m_trialBytes >= m_study.memory().limit())
                break;
            m_trialBytes = std::min(m_trialBytes, m_study.memory().limit() / 8 + 1) * 8;
        }
        if (m_result.stoppedBy == StopCause::None && m_result.best.empty() && m_skippedSome)
            m_result.stoppedBy = StopCause::Memory;
        return m_result;
    }

private:
    struct Trial {
        Chain chain;
        Edit edit;
        std::shared_ptr<const Suggestion> parent;
        Verdict verdict;
    };

    void searchTo(int edits) {
        m_extended.clear();
        m_beam = {Chain{{}, m_result.before.length.value_or(-1)}};
        for (int depth = 1; depth <= edits && m_result.stoppedBy == StopCause::None; ++depth) {
            m_isLastDepth = depth == edits;
            extendBeam();
            if (m_aim == Aim::MakeSolvable && !m_result.best.empty())
                return;
        }
    }

    bool hasSpentEnough() const {
        const bool mayRest = m_aim == Aim::Lengthen || !m_result.best.empty();
        return m_result.stoppedBy != StopCause::None || (mayRest && m_effort >= hardenEffort);
    }

    void extendBeam() {
        const std::vector<Chain> parents = std::exchange(m_beam, {});
        std::vector<std::uint32_t> cells(m_level.size().area());
        std::iota(cells.begin(), cells.end(), 0U);
        m_random.shuffle(cells);
        m_effort = 0;
        for (std::size_t i = 0; i < parents.size() && !hasSpentEnough(); ++i) {
            const auto parent = std::make_shared<const Suggestion>(replay(parents[i]));
            if (!m_extended.insert(std::hash<std::string>()(m_designer.fingerprint(*parent->level))).second)
                continue;
            for (std::size_t k = 0; k < cells.size() && !hasSpentEnough(); ++k) {
                queueEditsAt(m_level.size().cellAt(cells[k]), parents[i], parent);
                if (m_trials.size() < m_batchSize)
                    continue;
                runTrials();
                const double covered =
                    (double(i) + double(k) / double(cells.size())) / double(parents.size());
                const double spent = m_aim == Aim::Lengthen ? double(m_effort) / double(hardenEffort) : 0;
                m_study.report(std::size_t(std::clamp(spent, covered, 1.0) * 1000), 1000);
            }
        }
        runTrials();
        trimBeam();
    }

    Suggestion replay(const Chain& chain) const {
        Suggestion suggestion{m_level.clone(), chain.length, {}};
        for (const auto& [cell, rank] : chain.steps) {
            suggestion.edits.push_back(m_designer.singleEdits(*suggestion.level, cell)[rank]);
            suggestion.level = suggestion.edits.back().appliedTo(*suggestion.level);
        }
        return suggestion;
    }

    void queueEditsAt(Cell cell, const Chain& chain, const std::shared_ptr<const Suggestion>& parent) {
        std::vector<Edit> edits = m_designer.singleEdits(*parent->level, cell);
        for (std::size_t rank = 0; rank < edits.size(); ++rank) {
            if (edits[rank].touchesLockedCell(m_level))
                continue;
            Chain longer{chain.steps, -1, m_random.fraction()};
            longer.steps.emplace_back(cell, rank);
            m_trials.push_back({std::move(longer), std::move(edits[rank]), parent, {}});
        }
    }

    void runTrials() {
        m_study.inParallel(m_trials.size(), [&](std::size_t index) {
            Trial& trial = m_trials[index];
            trial.verdict = solve(*trial.edit.appliedTo(*trial.parent->level), m_study.trial(m_trialBytes));
        });
        const std::uint64_t effortBefore = m_effort;
        bool improved = false;
        for (Trial& trial : m_trials) {
            m_effort += trial.verdict.states + effortPerTrial + m_level.size().area() / 8;
            if (trial.verdict.status == Status::Limit) {
                m_skippedSome = true;
                if (m_study.mustStop())
                    m_result.stoppedBy = m_study.stopCause();
                continue;
            }
            trial.chain.length = trial.verdict.length.value_or(-1);
            if (trial.chain.length > std::max(trial.parent->length, m_result.before.length.value_or(-1)))
                improved = rank(trial) || improved;
            if (!m_isLastDepth)
                m_beam.push_back(std::move(trial.chain));
        }
        // Batches are large enough to be worth their threads, and small enough to show progress.
        const bool wasQuick = m_effort - effortBefore < hardenEffort / 100;
        m_batchSize = std::clamp<std::size_t>(wasQuick ? m_batchSize * 2 : m_batchSize / 2, 8, 1024);
        m_trials.clear();
        if (m_beam.size() > 2 * widestBeam)
            trimBeam();
        if (improved && m_onSuggestions)
            m_onSuggestions(m_result.best);
    }

    void trimBeam() {
        std::ranges::sort(m_beam, &Chain::outranks);
        m_beam.resize(std::min(m_beam.size(), widestBeam));
    }

    /// Puts a trial among the best, if it belongs there.
    bool rank(const Trial& trial) {
        const auto place = std::ranges::upper_bound(m_ranked, trial.chain, &Chain::outranks);
        const auto index = place - m_ranked.begin();
        if (std::size_t(index) >= mostSuggestions)
            return false;
        Suggestion suggestion{withPar(*trial.edit.appliedTo(*trial.parent->level), trial.verdict),
                              trial.chain.length, trial.parent->edits};
        if (!m_suggested.insert(m_designer.fingerprint(*suggestion.level)).second)
            return false;
        suggestion.edits.push_back(trial.edit);
        m_ranked.insert(place, trial.chain);
        m_result.best.insert(m_result.best.begin() + index, std::move(suggestion));
        m_ranked.resize(std::min(m_ranked.size(), mostSuggestions));
        m_result.best.resize(m_ranked.size());
        return true;
    }

    const Level& m_level;
    const Designer& m_designer;
    Aim m_aim;
    Random m_random;
    const Study& m_study;
    const OnSuggestions& m_onSuggestions;

    std::size_t m_trialBytes = 0;
    std::size_t m_batchSize = 8;
    std::uint64_t m_effort = 0;
    bool m_isLastDepth = false;
    bool m_skippedSome = false;
    std::vector<Trial> m_trials;
    std::vector<Chain> m_beam;
    std::unordered_set<std::size_t> m_extended;
    std::unordered_set<std::string> m_suggested;
    std::vector<Chain> m_ranked; ///< In step with the result's `best`.
    Suggestions m_result;
};

} // namespace

Suggestions harden(const Level& level, EditAllowance allowance, const Study& study,
                   const OnSuggestions& onSuggestions) {
    return EditSearch(level, Aim::Lengthen, allowance.seed, study, onSuggestions).run(allowance.edits);
}

Suggestions repair(const Level& level, EditAllowance allowance, const Study& study,
                   const OnSuggestions& onSuggestions) {
    return EditSearch(level, Aim::MakeSolvable, allowance.seed, study, onSuggestions).run(allowance.edits);
}

} // namespace bw
