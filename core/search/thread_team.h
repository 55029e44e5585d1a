#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace bw {

/// Threads of a search's own, which start when first needed. A shared pool could deadlock on a nested job.
class ThreadTeam {
public:
    using Task = std::function<void(std::size_t member)>;

    explicit ThreadTeam(int size);
    ThreadTeam(const ThreadTeam&) = delete;
    ThreadTeam& operator=(const ThreadTeam&) = delete;
    ~ThreadTeam();

    std::size_t size() const { return m_size; }
    /// Runs the task on every member, with the caller as member 0, and waits. Rethrows the first exception.
    void run(const Task& task);
    /// Whether a member has thrown, so that the others should return.
    bool isFailing() const { return m_isFailing.load(std::memory_order_relaxed); }

private:
    void serve(std::size_t member);
    void perform(const Task& task, std::size_t member);
    template <class Condition>
    void waitUntil(Condition condition);

    std::size_t m_size;
    std::vector<std::thread> m_threads;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    const Task* m_task = nullptr; ///< Null in the last round, which ends the threads.
    std::atomic<std::size_t> m_round = 0;
    std::atomic<std::size_t> m_busy = 0;
    std::atomic<bool> m_isFailing = false;
    std::exception_ptr m_failure;
};

} // namespace bw
