#pragma once

#include "core/search/memory_budget.h"

#include <type_traits>
#include <utility>

namespace bw {

/// A fixed array of plain values within a budget. Unlike a vector, a large one costs no time until used.
template <class T>
class Buffer {
    static_assert(std::is_trivially_destructible_v<T>);

public:
    Buffer() = default;
    static Buffer zeroed(MemoryBudget& budget, std::size_t size) {
        return {budget, budget.allocateZeroed(size * sizeof(T)), size};
    }
    static Buffer uninitialised(MemoryBudget& budget, std::size_t size) {
        return {budget, budget.allocate(size * sizeof(T)), size};
    }

    T* data() const { return m_values.get(); }
    std::size_t size() const { return m_values ? m_values.get_deleter().size : 0; }
    T& operator[](std::size_t index) const { return data()[index]; }

private:
    struct Release {
        MemoryBudget* budget;
        std::size_t size;
        void operator()(T* values) const { budget->deallocate(values, size * sizeof(T)); }
    };

    Buffer(MemoryBudget& budget, void* block, std::size_t size)
        : m_values(static_cast<T*>(block), {&budget, size}) {}

    std::unique_ptr<T, Release> m_values;
};

} // namespace bw
