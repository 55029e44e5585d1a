#include "core/search/watch.h"

namespace bw {

Watch::Watch(const SearchOptions& options)
    : m_options(options),
      m_began(std::chrono::steady_clock::now()),
      m_stageEnd(options.timeout.value_or(Seconds::max())) {}

Seconds Watch::elapsed() const {
    return std::chrono::steady_clock::now() - m_began;
}

void Watch::check() const {
    if (m_options.cancel.isCancelled())
        throw Interrupted{StopCause::Cancelled};
    if (m_stageEnd != Seconds::max() && elapsed() > m_stageEnd)
        throw Interrupted{StopCause::Time};
}

void Watch::advance(std::uint64_t moreStates) {
    constexpr Seconds reportInterval(0.1);
    count(moreStates);
    if (m_options.onProgress && elapsed() - m_progress.elapsed > reportInterval) {
        m_progress.elapsed = elapsed();
        m_options.onProgress(m_progress);
    }
    check();
}

void Watch::endStageAt(Seconds time) {
    m_stageEnd = std::min(time, m_options.timeout.value_or(Seconds::max()));
}

} // namespace bw
