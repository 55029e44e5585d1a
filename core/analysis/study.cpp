#include "core/analysis/study.h"

#include "core/search/thread_team.h"

#include <algorithm>

namespace bw {

Study::Study(SearchOptions options, OnStep onStep)
    : m_options(std::move(options)), m_onStep(std::move(onStep)) {
    m_options.acceptAny = false;
}

StopCause Study::stopCause() const {
    if (m_options.cancel.isCancelled())
        return StopCause::Cancelled;
    const bool late = m_options.timeout && std::chrono::steady_clock::now() - m_began >= *m_options.timeout;
    return late ? StopCause::Time : StopCause::None;
}

void Study::report(std::size_t done, std::size_t total) const {
    if (m_onStep)
        m_onStep(done, total);
}

void Study::reportOrStop(std::size_t done, std::size_t total) const {
    if (const StopCause cause = stopCause(); cause != StopCause::None)
        throw Interrupted{cause};
    report(done, total);
}

SearchOptions Study::search(double shareOfTime) const {
    SearchOptions options = m_options;
    if (options.timeout) {
        const Seconds left = *options.timeout - (std::chrono::steady_clock::now() - m_began);
        options.timeout = std::max(left, Seconds(0)) * shareOfTime;
    }
    return options;
}

SearchOptions Study::exploration() const {
    SearchOptions options = search(0.85);
    options.memory = std::make_shared<MemoryBudget>(memory().available() / 5 * 4, m_options.memory);
    return options;
}

SearchOptions Study::trial(std::size_t bytes) const {
    SearchOptions options = search();
    options.threads = 1;
    options.wantMoves = false;
    options.onProgress = nullptr;
    options.memory = std::make_shared<MemoryBudget>(std::min(bytes, memory().limit()), m_options.memory);
    return options;
}

void Study::inParallel(std::size_t count, const std::function<void(std::size_t)>& work) const {
    std::atomic<std::size_t> next = 0;
    ThreadTeam team(int(std::min(count, std::size_t(m_options.threads))));
    team.run([&](std::size_t /*member*/) {
        for (std::size_t index = next++; index < count && !mustStop() && !team.isFailing(); index = next++)
            work(index);
    });
}

std::optional<Diagnostic> blockerOf(const Level& level) {
    const Diagnostics problems = level.validate();
    const Diagnostic* blocker = firstBlocker(problems);
    return blocker ? std::optional(*blocker) : std::nullopt;
}

} // namespace bw
