#pragma once

#include "editor/base/jobs/latest_job.h"
#include "editor/document/solve_cache.h"

#include <deque>
#include <mutex>
#include <set>

namespace bw {

/// Works through levels in the background, in the order asked, and leaves what it finds in the cache.
class SolveQueue {
public:
    using Finding = std::variant<Verdict, LevelFacts, LevelGlance>;
    using Work = std::function<Finding(const Level&, const SearchOptions&)>;

    /// `limits` are those of each level. Without `work`, it is solved for its length.
    SolveQueue(SolveCache& cache, std::function<SearchOptions()> limits, Work work = {});

    std::function<void()> onAnswer;
    std::function<void()> onIdle; ///< After the last answer, or after `stop`.

    /// Does nothing if the level is waiting or under way.
    void ask(const LevelPtr& level);
    /// Drops the levels that wait, and the one under way unless it is among these.
    void dropAllBut(std::span<const LevelPtr> wanted);
    /// Ends the search under way with what it knows so far, and drops the rest.
    void stop();

private:
    void run();
    void dropWaiting();
    LevelPtr takeNext(const CancelToken& cancel);

    std::function<SearchOptions()> m_limits;
    Work m_work;
    std::set<LevelPtr> m_unanswered;
    std::mutex m_mutex;
    std::deque<LevelPtr> m_waiting; ///< The worker takes from it, so that it never waits for the window.
    LatestJob<bool, std::pair<LevelPtr, Finding>> m_job;
};

} // namespace bw
