#pragma once

#include "core/model/level.h"
#include "core/search/memory_budget.h"

#include <chrono>
#include <functional>

namespace bw {

using Seconds = std::chrono::duration<double>;

/// Copies share one flag, which any thread may raise.
class CancelToken {
public:
    void cancel() const { m_flag->store(true, std::memory_order_relaxed); }
    bool isCancelled() const { return m_flag->load(std::memory_order_relaxed); }

private:
    std::shared_ptr<std::atomic<bool>> m_flag = std::make_shared<std::atomic<bool>>(false);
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
    /// At a limit, answer with the best solution found, marked as not optimal.
    bool acceptAny = false;
    /// Without moves, a search may skip rebuilding the path.
    bool wantMoves = true;
    /// Off only to test and measure the code that every processor can run.
    bool useAvx2 = true;
    CancelToken cancel;
    /// Called on the thread that started the search, about ten times a second.
    std::function<void(const Progress&)> onProgress;
};

/// The cores that this process may use; at least 1.
int availableCores();

} // namespace bw
