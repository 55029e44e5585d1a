#include "core/search/thread_team.h"

#include <algorithm>
#include <system_error>
#include <utility>

namespace bw {

ThreadTeam::ThreadTeam(int size) : m_size(std::size_t(std::clamp(size, 1, 256))) {}

ThreadTeam::~ThreadTeam() {
    {
        const std::lock_guard lock(m_mutex);
        m_task = nullptr;
        ++m_round;
    }
    m_changed.notify_all();
    for (std::thread& thread : m_threads)
        thread.join();
}

template <class Condition>
void ThreadTeam::waitUntil(Condition condition) {
    // Rounds follow each other closely, and waking a sleeper takes longer than many of them.
    constexpr int triesBeforeSleep = 1000;
    for (int i = 0; i < triesBeforeSleep && !condition(); ++i)
        std::this_thread::yield();
    if (condition())
        return;
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, condition);
}

void ThreadTeam::run(const Task& task) {
    try {
        while (m_threads.size() + 1 < m_size)
            m_threads.emplace_back(&ThreadTeam::serve, this, m_threads.size() + 1);
    } catch (const std::system_error&) {
        m_size = m_threads.size() + 1;
    }
    {
        const std::lock_guard lock(m_mutex);
        m_task = &task;
        m_busy = m_threads.size();
        ++m_round;
    }
    m_changed.notify_all();
    perform(task, 0);
    waitUntil([this] { return m_busy == 0; });
    m_isFailing = false;
    if (m_failure)
        std::rethrow_exception(std::exchange(m_failure, nullptr));
}

void ThreadTeam::serve(std::size_t member) {
    for (std::size_t round = 1;; ++round) {
        waitUntil([&] { return m_round >= round; });
        if (!m_task)
            return;
        perform(*m_task, member);
        {
            const std::lock_guard lock(m_mutex);
            --m_busy;
        }
        m_changed.notify_all();
    }
}

void ThreadTeam::perform(const Task& task, std::size_t member) {
    try {
        task(member);
    } catch (...) {
        if (!m_isFailing.exchange(true))
            m_failure = std::current_exception();
    }
}

} // namespace bw
