#include "core/search/watch.h"

namespace bw {

void Watch::setOptions(SearchOptions options, std::function<void()> onCheck) {
    m_options = std::move(options);
    m_options.onProgress = nullptr;
    m_onCheck = std::move(onCheck);
}

Seconds Watch::elapsed() const {
    return std::chrono::steady_clock::now() - m_began;
}

void Watch::check() const {
    if (m_onCheck)
        return m_onCheck();
    if (m_options.cancel.isCancelled())
        throw Interrupted{StopCause::Cancelled};
    if (m_options.timeout && elapsed() > *m_options.timeout)
        throw Interrupted{StopCause::Time};
    if (m_states.load(std::memory_order_relaxed) > m_options.mostStates)
        throw Interrupted{StopCause::Memory};
}

void Watch::advance(std::uint64_t moreStates) {
    constexpr Seconds reportInterval(0.1);
    count(moreStates);
    if (m_options.onProgress && std::this_thread::get_id() == m_owner &&
        elapsed() - m_lastReport > reportInterval) {
        m_lastReport = elapsed();
        m_options.onProgress(progress());
    }
    check();
}

void Watch::checkRoomForMoves(Length length) const {
    constexpr std::size_t bytesPerMove = sizeof(Move) + 32;
    if (std::size_t(length) * bytesPerMove > memory().available())
        throw std::bad_alloc();
}

} // namespace bw
