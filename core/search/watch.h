#pragma once

#include "core/search/verdict.h"

namespace bw {

/// Thrown out of a search by its Watch.
struct Interrupted {
    StopCause cause;
};

/// Keeps one search to its limits, and remembers what it has proven in case it must stop.
class Watch {
public:
    explicit Watch(const SearchOptions& options);

    const SearchOptions& options() const { return m_options; }
    MemoryBudget& memory() const { return *m_options.memory; }
    Seconds elapsed() const;
    const Progress& progress() const { return m_progress; }

    /// Throws Interrupted once cancelled or out of time. Any thread may call it, every millisecond or so.
    void check() const;
    /// For the thread that started the search: counts more positions, reports progress and checks.
    void advance(std::uint64_t moreStates);
    /// Counts positions without a check, for a search that already has its answer.
    void count(std::uint64_t moreStates) { m_progress.states += moreStates; }
    void proveAtLeast(Length length) { m_progress.depth = std::max(m_progress.depth, length); }
    void noteSolution(Length length) { m_progress.bestLength = length; }
    /// Ends the current stage at this time from the start, or at the timeout if that is sooner.
    void endStageAt(Seconds time);

    /// Runs a search and tells what, if anything, cut it short.
    template <class Search>
    static StopCause guard(Search&& search) {
        try {
            search();
            return StopCause::None;
        } catch (const Interrupted& interruption) {
            return interruption.cause;
        } catch (const std::bad_alloc&) {
            return StopCause::Memory;
        }
    }

private:
    const SearchOptions& m_options;
    std::chrono::steady_clock::time_point m_began;
    Seconds m_stageEnd;
    Progress m_progress;
};

} // namespace bw
