#pragma once

#include "core/search/watch.h"

#include <condition_variable>
#include <mutex>

namespace bw {

/// Work on a thread of its own, which waits inside its watch whenever it is paused or out of memory. So any
/// search, written straight through, can be stopped and go on, with more threads or a larger budget too.
class Strand final : public Watch {
public:
    enum class State : std::uint8_t { Ready, OutOfMemory, Ended };

    /// It begins paused. Of the options' limits it takes no notice. Throws std::bad_alloc if no thread can
    /// start.
    Strand(SearchOptions options, std::function<void(Watch&)> work);
    Strand(const Strand&) = delete;
    Strand& operator=(const Strand&) = delete;
    /// Unwinds the work, and waits for that.
    ~Strand() override;

    void resume(std::shared_ptr<MemoryBudget> memory, int threads);
    void pause() { m_mustWait = true; }
    /// Returns early if it is no longer ready.
    State waitFor(Seconds time) const;
    State state() const { return waitFor({}); }

    std::shared_ptr<MemoryBudget> sharedMemory() const override;
    void check() const override;
    void awaitMemory() const override;

private:
    mutable std::mutex m_mutex;
    mutable std::condition_variable m_changed;
    mutable State m_state = State::Ready;
    mutable std::atomic<bool> m_mustWait = true;
    bool m_isAbandoned = false;
    /// What the work has allocated goes back to the budget that it came from.
    std::vector<std::shared_ptr<MemoryBudget>> m_budgets;
    std::thread m_thread;
};

} // namespace bw
