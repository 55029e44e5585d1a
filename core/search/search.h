#pragma once

#include "core/search/puzzle.h"
#include "core/search/strand.h"

#include <list>

namespace bw {

/// The search for one valid level's solution, which can be stopped and go on where it was. Between runs it
/// holds its memory.
///
/// With `acceptAny` it takes turns between the proof and the puzzle's attempts at a good solution.
class Search {
public:
    /// Takes the metric, the restriction and the flags from `options`.
    Search(const Level& level, const SearchOptions& options);
    ~Search();

    /// Goes on within these limits, and calls the options' listeners on this thread. With `isLast` it may
    /// give up the proof's memory to the attempts.
    Verdict run(const SearchOptions& options, bool isLast = false);

private:
    struct Round;

    /// Runs some strands for a moment. Returns how long that was.
    Seconds takeTurn(std::list<Strand>& strands, const std::shared_ptr<MemoryBudget>& memory, int threads,
                     Round& round);
    void attemptAll(Watch& watch);
    bool attemptsAreWorthIt(const Round& round) const;
    void step(Round& round);
    void dropProof();
    Progress progress() const;
    /// Empty while it is open.
    std::optional<Verdict> settledVerdict();

    LevelPtr m_level;
    SearchOptions m_options;
    Metric m_metric;
    std::unique_ptr<Puzzle> m_puzzle;
    Incumbent m_incumbent;
    std::optional<Verdict> m_proven; ///< To be read once the proof has ended.
    Progress m_past{0, 1};           ///< Of strands that are gone.
    std::atomic<std::size_t> m_nextAttempt = 0;
    std::list<Strand> m_proof; ///< One at most.
    std::list<Strand> m_attempts;
};

} // namespace bw
