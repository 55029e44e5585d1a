#include "core/search/strand.h"

namespace bw {

Strand::Strand(SearchOptions options, std::function<void(Watch&)> work) : Watch(std::move(options)) {
    m_options.onProgress = nullptr;
    try {
        m_thread = std::thread([this, work = std::move(work)] {
            guard([&] {
                check();
                work(*this);
            });
            const std::lock_guard lock(m_mutex);
            m_state = State::Ended;
            m_changed.notify_all();
        });
    } catch (const std::system_error&) {
        throw std::bad_alloc();
    }
}

Strand::~Strand() {
    {
        const std::lock_guard lock(m_mutex);
        m_isAbandoned = m_mustWait = true;
    }
    m_changed.notify_all();
    m_thread.join();
}

void Strand::resume(std::shared_ptr<MemoryBudget> memory, int threads) {
    const std::lock_guard lock(m_mutex);
    m_threads = threads;
    if (m_memory.exchange(memory.get()) != memory.get())
        m_budgets.push_back(std::move(memory));
    if (m_state == State::OutOfMemory)
        m_state = State::Ready;
    m_mustWait = false;
    m_changed.notify_all();
}

Strand::State Strand::waitFor(Seconds time) const {
    std::unique_lock lock(m_mutex);
    if (time > Seconds(0))
        m_changed.wait_for(lock, time, [this] { return m_state != State::Ready; });
    return m_state;
}

std::shared_ptr<MemoryBudget> Strand::sharedMemory() const {
    const std::lock_guard lock(m_mutex);
    return m_budgets.empty() ? m_options.memory : m_budgets.back();
}

void Strand::check() const {
    if (!m_mustWait.load(std::memory_order_relaxed))
        return;
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return !m_mustWait || m_isAbandoned; });
    if (m_isAbandoned)
        throw Interrupted{StopCause::Cancelled};
}

void Strand::awaitMemory() const {
    {
        const std::lock_guard lock(m_mutex);
        m_state = State::OutOfMemory;
        m_mustWait = true;
    }
    m_changed.notify_all();
    check();
}

} // namespace bw
