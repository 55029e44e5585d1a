#pragma once

#include "app/cli/input.h"
#include "core/search/verdict.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace bw::cli {

/// Solves levels as they come and answers them in order. Small levels run side by side, a thread each;
/// one that outlasts that trial is solved again alone, with all the threads, memory and time.
/// QThreadPool will not do: where the system refuses it a thread, it loses that task and waits for ever.
class SolveQueue {
public:
    /// Called for one level at a time, on any thread.
    using Answer = std::function<void(const InputLevel&, const Verdict&)>;

    SolveQueue(SearchOptions options, Answer answer);
    /// Waits for every answer.
    ~SolveQueue();

    /// Waits while the queue is full, so that memory does not grow with the input.
    void add(InputLevel input);

private:
    enum class Stage : std::uint8_t { Waiting, Running, Large, Solved };

    struct Job {
        InputLevel input;
        Stage stage = Stage::Waiting;
        Verdict verdict;
    };

    void work();
    Job* nextJob();
    void run(Job& job, std::unique_lock<std::mutex>& lock);

    const SearchOptions m_options;
    const Answer m_answer;
    SearchOptions m_trial;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Job> m_jobs;
    int m_running = 0;
    bool m_runsAlone = false;
    bool m_closed = false;
    std::vector<std::thread> m_workers;
};

} // namespace bw::cli
