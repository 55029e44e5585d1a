#pragma once

#include "core/search/solver.h"
#include "core/search/watch.h"

namespace bw {

/// A piece of design work made of many searches, which share one deadline, one budget and one Cancel.
class Study {
public:
    /// Called on any of the study's threads, but never on two at once.
    using OnStep = std::function<void(std::size_t done, std::size_t total)>;

    /// The timeout of `options` runs from now.
    explicit Study(SearchOptions options = {}, OnStep onStep = {});

    const SearchOptions& options() const { return m_options; }
    MemoryBudget& memory() const { return *m_options.memory; }
    /// StopCause::None while the work may go on.
    StopCause stopCause() const;
    bool mustStop() const { return stopCause() != StopCause::None; }
    /// Reports progress, and throws Interrupted if the study must stop. Cheap enough for inner loops.
    void checkpoint(std::size_t done, std::size_t total) const {
        if (done % checkpointSpacing == 0)
            reportOrStop(done, total);
    }
    void report(std::size_t done, std::size_t total) const;

    /// For one main search, which may take this share of the time that is left.
    SearchOptions search(double shareOfTime = 1) const;
    /// For listing a graph, while leaving the time and memory to work on it.
    SearchOptions exploration() const;
    /// For one of many searches: one thread, no moves, and at most `bytes`. A cap on memory, unlike one
    /// on time, stops a search at the same place in every run.
    SearchOptions trial(std::size_t bytes) const;

    /// Calls `work` for each index, on all of the study's threads, until the study must stop.
    void inParallel(std::size_t count, const std::function<void(std::size_t)>& work) const;

private:
    static constexpr std::size_t checkpointSpacing = 1024;

    void reportOrStop(std::size_t done, std::size_t total) const;

    SearchOptions m_options;
    OnStep m_onStep;
    std::chrono::steady_clock::time_point m_began = std::chrono::steady_clock::now();
};

/// Why a level cannot be solved as it stands, if it cannot.
std::optional<Diagnostic> blockerOf(const Level& level);

} // namespace bw
