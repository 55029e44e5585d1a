#pragma once

#include "core/model/level.h"
#include "core/search/memory_budget.h"

#include <chrono>
#include <functional>

namespace bw {

using Seconds = std::chrono::duration<double>;

/// Copies share one state, which any thread may set. It is not `std::stop_source`, which cannot hold work
/// back, takes a lock, and is missing from Apple's standard library.
class CancelToken {
public:
    /// A signal handler may call this, if nothing holds the work.
    void cancel() const {
        if (m_state->exchange(State::Cancelled) == State::Held)
            m_state->notify_all();
    }
    /// Makes the work wait where it is, or go on from there.
    void setHeld(bool isHeld) const {
        State other = isHeld ? State::Running : State::Held;
        m_state->compare_exchange_strong(other, isHeld ? State::Held : State::Running);
        m_state->notify_all();
    }
    /// Waits while the work is held.
    bool isCancelled() const {
        if (m_state->load(std::memory_order_relaxed) == State::Held)
            m_state->wait(State::Held);
        return m_state->load(std::memory_order_relaxed) == State::Cancelled;
    }

private:
    enum class State : std::uint8_t { Running, Held, Cancelled };

    std::shared_ptr<std::atomic<State>> m_state = std::make_shared<std::atomic<State>>(State::Running);
};

struct Progress {
    std::uint64_t states = 0;
    Length depth = 0; ///< No solution is shorter.
    Seconds elapsed{};
    std::optional<Length> bestLength; ///< Of a solution in hand that is not proven shortest.
};

struct SearchOptions {
    std::optional<Metric> metric; ///< The level's own, if empty.
    Restriction restriction;
    int threads = 1;
    std::shared_ptr<MemoryBudget> memory = MemoryBudget::standard();
    std::optional<Seconds> timeout;
    /// A plain `solve` stops after about so many positions, as if out of memory: at the same place in every
    /// run.
    std::uint64_t mostStates = UINT64_MAX;
    /// At a limit, answer with the best solution found, marked as not optimal.
    bool acceptAny = false;
    /// Without moves, a search may skip rebuilding the path.
    bool wantMoves = true;
    /// Off only to test and measure the code that every processor can run.
    bool useAvx2 = true;
    CancelToken cancel;
    /// Called on the thread that started the search, about ten times a second.
    std::function<void(const Progress&)> onProgress;
    /// With `acceptAny`, hears on that thread of each solution that is shorter than the last.
    std::function<void(const Moves&)> onSolution;
};

/// The cores that this process may use; at least 1.
int availableCores();

} // namespace bw
