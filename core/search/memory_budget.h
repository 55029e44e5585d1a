#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <new>
#include <vector>

namespace bw {

inline constexpr std::size_t mebibyte = std::size_t(1) << 20U;

/// The bytes that searches may hold at once. Thread-safe; a budget also draws on its parent.
class MemoryBudget {
public:
    explicit MemoryBudget(std::size_t limit, std::shared_ptr<MemoryBudget> parent = nullptr)
        : m_limit(limit), m_parent(std::move(parent)) {}

    /// Half of the machine's memory, for every search that is given no budget of its own.
    static const std::shared_ptr<MemoryBudget>& standard();

    /// Throws std::bad_alloc, taking nothing, if the bytes do not fit.
    void take(std::size_t bytes);
    void giveBack(std::size_t bytes);
    std::size_t limit() const { return m_limit; }
    std::size_t available() const;
    /// The most that was ever held at once.
    std::size_t peak() const { return m_peak; }

    /// Uninitialised memory that counts against the budget. Large blocks come straight from the system,
    /// so that freeing them really shrinks the process.
    void* allocate(std::size_t bytes);
    void* allocateZeroed(std::size_t bytes);
    void deallocate(void* block, std::size_t bytes);

private:
    bool tryTake(std::size_t bytes);

    std::size_t m_limit;
    std::shared_ptr<MemoryBudget> m_parent;
    std::atomic<std::size_t> m_used = 0;
    std::atomic<std::size_t> m_peak = 0;
};

/// Makes a standard container count against a budget, which must outlive it.
template <class T>
class BudgetAllocator {
public:
    using value_type = T;
    using propagate_on_container_move_assignment = std::true_type;
    using propagate_on_container_swap = std::true_type;

    BudgetAllocator(MemoryBudget& budget) : m_budget(&budget) {}
    template <class Other>
    BudgetAllocator(const BudgetAllocator<Other>& other) : m_budget(&other.budget()) {}

    // NOLINTBEGIN(bugprone-sizeof-expression): T may well be a pointer.
    T* allocate(std::size_t count) { return static_cast<T*>(m_budget->allocate(count * sizeof(T))); }
    void deallocate(T* block, std::size_t count) {
        m_budget->deallocate(static_cast<void*>(block), count * sizeof(T));
    }
    // NOLINTEND(bugprone-sizeof-expression)
    MemoryBudget& budget() const { return *m_budget; }

    friend bool operator==(const BudgetAllocator&, const BudgetAllocator&) = default;

private:
    MemoryBudget* m_budget;
};

template <class T>
using BudgetVector = std::vector<T, BudgetAllocator<T>>;

} // namespace bw
