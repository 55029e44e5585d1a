// harden and repair: one search over chains of single edits, a depth at a time.
#include "core/design/family_design.h"
#include "core/design/intent_guard.h"
#include "core/design/suggestions.h"
#include "core/design/what_if.h"
#include "core/search/random.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace bw {
namespace {

constexpr std::size_t mostSuggestions = 10;
/// The chains of one depth that a first round keeps to be extended.
constexpr std::size_t firstBeamWidth = 20'000;
constexpr std::size_t bytesForEachChain = 256;
/// What a first round spends on each depth, in positions searched: a few seconds.
constexpr std::uint64_t firstEffort = 30'000'000;
/// Each later round begins again with this many times as much.
constexpr unsigned roundGrowth = 4;
/// What it costs to make an edit and start a search, in the same unit.
constexpr std::uint64_t effortPerTrial = 150;

enum class Aim : std::uint8_t { Lengthen, MakeSolvable };

/// How much of the puzzle a repair gives up.
enum class Upheaval : std::uint8_t { None, MovesStart, MovesGoal };

Upheaval upheavalOf(const Edit& edit) {
    return edit.op == "move-goal"    ? Upheaval::MovesGoal
           : edit.op == "move-start" ? Upheaval::MovesStart
                                     : Upheaval::None;
}

/// A few edits, each as its cell and its rank among that cell's edits: far smaller than their level.
struct Chain {
    std::vector<std::pair<Cell, std::size_t>> steps;
    Length length = -1; ///< Negative if unsolvable.
    double lot = 0;     ///< Decides between equals.
    Upheaval upheaval = Upheaval::None;
    int piecesLost = 0; ///< By a repair.

    bool outranks(const Chain& other) const {
        return std::tuple(other.upheaval, other.piecesLost, length, other.steps.size(), lot) >
               std::tuple(upheaval, piecesLost, other.length, steps.size(), other.lot);
    }
};

class EditSearch {
public:
    EditSearch(const Level& level, Aim aim, std::uint64_t seed, const Study& study,
               const OnSuggestions& onSuggestions)
        : m_level(level),
          m_design(designOf(level)),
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

        m_guard.emplace(m_level, m_study);
        m_trialBytes = std::max(quickTrialBytes, std::size_t(m_result.before.states) * 64);
        orderCells();
        searchTo(edits);
        const bool usesAllTime = m_aim == Aim::Lengthen && m_study.options().timeout;
        while (m_result.stoppedBy == StopCause::None && (m_result.best.empty() || usesAllTime) && widen()) {
            searchTo(edits);
            // The time was only being used up.
            if (m_result.stoppedBy == StopCause::Time && !m_result.best.empty())
                return {m_result.before, m_result.best};
        }
        if (m_result.stoppedBy == StopCause::None && m_result.best.empty() &&
            (m_skippedLarge || m_trimmedBeam))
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

    /// Most edits that lengthen a solution lie in its way, so those cells come first.
    void orderCells() {
        m_cells.resize(m_level.size().area());
        std::iota(m_cells.begin(), m_cells.end(), 0U);
        m_random.shuffle(m_cells);
        const std::set<Cell> used = cellsUsed(m_level, m_result.before.moves);
        std::ranges::stable_partition(
            m_cells, [&](std::uint32_t index) { return used.contains(m_level.size().cellAt(index)); });
    }

    /// Raises whatever kept the last round from trying everything. False if nothing did, or none can rise.
    bool widen() {
        const std::size_t memory = m_study.memory().limit();
        const bool raisesTrials = m_skippedLarge && m_trialBytes < memory;
        const bool raisesBeam = m_trimmedBeam && m_beamWidth * roundGrowth * bytesForEachChain < memory;
        if (raisesTrials)
            m_trialBytes = std::min(m_trialBytes, memory / 8 + 1) * 8;
        m_beamWidth *= raisesBeam ? roundGrowth : 1;
        m_mostEffort *= m_ranOutOfEffort ? roundGrowth : 1;
        return raisesTrials || raisesBeam || m_ranOutOfEffort;
    }

    bool keepsThePuzzle() const { return !m_ranked.empty() && m_ranked[0].upheaval == Upheaval::None; }

    void searchTo(int edits) {
        m_skippedLarge = m_trimmedBeam = m_ranOutOfEffort = false;
        m_extended.clear();
        m_beam = {Chain{{}, m_result.before.length.value_or(-1)}};
        for (int depth = 1; depth <= edits && m_result.stoppedBy == StopCause::None; ++depth) {
            m_isLastDepth = depth == edits;
            extendBeam();
            if (m_aim == Aim::MakeSolvable && keepsThePuzzle())
                return;
        }
    }

    bool hasSpentEnough() {
        if (m_study.mustStop())
            m_result.stoppedBy = m_study.stopCause();
        const bool rests = m_effort >= m_mostEffort && (m_aim == Aim::Lengthen || !m_result.best.empty());
        m_ranOutOfEffort = m_ranOutOfEffort || rests;
        return rests || m_result.stoppedBy != StopCause::None;
    }

    void extendBeam() {
        std::vector<Chain> parents = std::exchange(m_beam, {});
        // Once there is a repair, only one that keeps the puzzle is worth more edits.
        m_repairedWithFewer = m_aim == Aim::MakeSolvable && !m_result.best.empty();
        if (m_repairedWithFewer)
            std::erase_if(parents, [](const Chain& chain) { return chain.upheaval != Upheaval::None; });
        m_effort = 0;
        for (std::size_t i = 0; i < parents.size() && !hasSpentEnough(); ++i) {
            const auto parent = std::make_shared<const Suggestion>(replay(parents[i]));
            if (!m_extended.insert(std::hash<std::string>()(m_design.fingerprint(*parent->level))).second)
                continue;
            for (std::size_t k = 0; k < m_cells.size() && !hasSpentEnough(); ++k) {
                queueEditsAt(m_level.size().cellAt(m_cells[k]), parents[i], parent);
                if (m_trials.size() < m_batchSize)
                    continue;
                runTrials();
                const double covered =
                    (double(i) + double(k) / double(m_cells.size())) / double(parents.size());
                const double spent = m_aim == Aim::Lengthen ? double(m_effort) / double(m_mostEffort) : 0;
                m_study.report(std::size_t(std::clamp(spent, covered, 1.0) * 1000), 1000);
            }
        }
        runTrials();
        trimBeam();
    }

    Suggestion replay(const Chain& chain) const {
        Suggestion suggestion{m_level.clone(), chain.length, {}};
        for (const auto& [cell, rank] : chain.steps) {
            suggestion.edits.push_back(m_design.singleEdits(*suggestion.level, cell)[rank]);
            suggestion.level = suggestion.edits.back().appliedTo(*suggestion.level);
        }
        // A further edit must gain length, unless it can mend an intent.
        if (chain.length > m_result.before.length.value_or(-1) && !m_guard->allows(*suggestion.level))
            suggestion.length = -1;
        return suggestion;
    }

    void queueEditsAt(Cell cell, const Chain& chain, const std::shared_ptr<const Suggestion>& parent) {
        std::vector<Edit> edits = m_design.singleEdits(*parent->level, cell);
        for (std::size_t rank = 0; rank < edits.size(); ++rank) {
            if (edits[rank].touchesLockedCell(m_level))
                continue;
            Chain longer{chain.steps, -1, m_random.fraction()};
            if (m_aim == Aim::MakeSolvable) {
                longer.upheaval = std::max(chain.upheaval, upheavalOf(edits[rank]));
                longer.piecesLost = chain.piecesLost + int(edits[rank].op == "remove-piece");
            }
            if (longer.upheaval != Upheaval::None && m_repairedWithFewer)
                continue;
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
                m_skippedLarge = true;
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
        const bool wasQuick = m_effort - effortBefore < firstEffort / 100;
        m_batchSize = std::clamp<std::size_t>(wasQuick ? m_batchSize * 2 : m_batchSize / 2, 8, 1024);
        m_trials.clear();
        if (m_beam.size() > 2 * m_beamWidth)
            trimBeam();
        if (improved && m_onSuggestions)
            m_onSuggestions(m_result.best);
    }

    void trimBeam() {
        std::ranges::sort(m_beam, &Chain::outranks);
        m_trimmedBeam = m_trimmedBeam || m_beam.size() > m_beamWidth;
        m_beam.resize(std::min(m_beam.size(), m_beamWidth));
    }

    /// Puts a trial among the best, if it belongs there.
    bool rank(const Trial& trial) {
        const auto place = std::ranges::upper_bound(m_ranked, trial.chain, &Chain::outranks);
        const auto index = place - m_ranked.begin();
        const Upheaval upheaval = trial.chain.upheaval;
        const auto rival = upheaval == Upheaval::None
                               ? m_ranked.end()
                               : std::ranges::find(m_ranked, upheaval, &Chain::upheaval);
        if (std::size_t(index) >= mostSuggestions || rival < place ||
            !m_guard->allowsLength(trial.chain.length))
            return false;
        Suggestion suggestion{withPar(*trial.edit.appliedTo(*trial.parent->level), trial.verdict),
                              trial.chain.length, trial.parent->edits};
        if (!m_judged.insert(m_design.fingerprint(*suggestion.level)).second)
            return false;
        m_effort += 3 * trial.verdict.states * m_level.annotations.intents.size();
        if (!m_guard->allows(*suggestion.level))
            return false;
        suggestion.edits.push_back(trial.edit);
        if (rival != m_ranked.end()) {
            m_result.best.erase(m_result.best.begin() + (rival - m_ranked.begin()));
            m_ranked.erase(rival);
        }
        m_ranked.insert(m_ranked.begin() + index, trial.chain);
        m_result.best.insert(m_result.best.begin() + index, std::move(suggestion));
        m_ranked.resize(std::min(m_ranked.size(), mostSuggestions));
        m_result.best.resize(m_ranked.size());
        return true;
    }

    const Level& m_level;
    const FamilyDesign& m_design;
    Aim m_aim;
    Random m_random;
    const Study& m_study;
    const OnSuggestions& m_onSuggestions;

    std::optional<IntentGuard> m_guard;
    std::vector<std::uint32_t> m_cells;
    std::size_t m_trialBytes = 0;
    std::size_t m_beamWidth = firstBeamWidth;
    std::uint64_t m_mostEffort = firstEffort;
    std::size_t m_batchSize = 8;
    std::uint64_t m_effort = 0;
    bool m_isLastDepth = false;
    bool m_repairedWithFewer = false;
    // Why the round did not try everything.
    bool m_skippedLarge = false;
    bool m_trimmedBeam = false;
    bool m_ranOutOfEffort = false;
    std::vector<Trial> m_trials;
    std::vector<Chain> m_beam;
    std::unordered_set<std::size_t> m_extended;
    std::unordered_set<std::string> m_judged;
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
