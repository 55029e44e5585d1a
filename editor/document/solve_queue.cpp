#include "editor/document/solve_queue.h"

#include "core/search/solver.h"

namespace bw {

SolveQueue::SolveQueue(SolveCache& cache, std::function<SearchOptions()> limits, Work work)
    : m_limits(std::move(limits)), m_work(std::move(work)) {
    if (!m_work)
        m_work = [](const Level& level, SearchOptions options) {
            options.wantMoves = false;
            return solve(level, options);
        };
    m_job.onPartial = [this, &cache](const std::pair<LevelPtr, Finding>& answer) {
        m_unanswered.erase(answer.first);
        if (const Verdict* verdict = std::get_if<Verdict>(&answer.second))
            cache.remember(answer.first, *verdict, true);
        else
            std::visit([&](const auto& found) { cache.remember(answer.first, found); }, answer.second);
        if (onAnswer)
            onAnswer();
    };
    m_job.onFinished = [this](bool) {
        if (!m_unanswered.empty())
            run();
        else if (onIdle)
            onIdle();
    };
    m_job.onOutOfMemory = [this] {
        dropAllBut({});
        m_job.onFinished(false);
    };
}

void SolveQueue::ask(const LevelPtr& level) {
    if (!m_unanswered.insert(level).second)
        return;
    {
        const std::scoped_lock lock(m_mutex);
        m_waiting.push_back(level);
    }
    if (!m_job.isRunning())
        run();
}

void SolveQueue::dropAllBut(std::span<const LevelPtr> wanted) {
    dropWaiting();
    const auto isWanted = [&](const LevelPtr& level) { return std::ranges::count(wanted, level) != 0; };
    if (!wanted.empty() && std::ranges::all_of(m_unanswered, isWanted))
        return;
    m_job.cancel();
    m_unanswered.clear();
}

void SolveQueue::stop() {
    dropWaiting();
    m_job.stop();
}

void SolveQueue::run() {
    m_job.start([this, options = m_limits()](const auto& job) mutable {
        options.cancel = job.cancel;
        while (const LevelPtr level = takeNext(job.cancel))
            job.report({level, m_work(*level, options)});
        return true;
    });
}

void SolveQueue::dropWaiting() {
    const std::scoped_lock lock(m_mutex);
    for (const LevelPtr& level : std::exchange(m_waiting, {}))
        m_unanswered.erase(level);
}

LevelPtr SolveQueue::takeNext(const CancelToken& cancel) {
    const std::scoped_lock lock(m_mutex);
    if (m_waiting.empty() || cancel.isCancelled())
        return nullptr;
    LevelPtr level = std::move(m_waiting.front());
    m_waiting.pop_front();
    return level;
}

} // namespace bw
