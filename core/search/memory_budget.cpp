#include "core/search/memory_budget.h"

#include "core/platform/system.h"

#include <algorithm>
#include <cstring>

namespace bw {
namespace {

constexpr std::size_t smallestMapping = mebibyte;

} // namespace

const std::shared_ptr<MemoryBudget>& MemoryBudget::standard() {
    static const auto budget = std::make_shared<MemoryBudget>(platform::physicalBytes() / 2);
    return budget;
}

bool MemoryBudget::tryTake(std::size_t bytes) {
    std::size_t used = m_used.load();
    do {
        if (bytes > m_limit - used)
            return false;
    } while (!m_used.compare_exchange_weak(used, used + bytes));
    if (m_parent && !m_parent->tryTake(bytes)) {
        m_used -= bytes;
        return false;
    }
    for (std::size_t peak = m_peak;
         peak < used + bytes && !m_peak.compare_exchange_weak(peak, used + bytes);) {
    }
    return true;
}

void MemoryBudget::take(std::size_t bytes) {
    if (!tryTake(bytes))
        throw std::bad_alloc();
}

void MemoryBudget::giveBack(std::size_t bytes) {
    m_used -= bytes;
    if (m_parent)
        m_parent->giveBack(bytes);
}

std::size_t MemoryBudget::available() const {
    const std::size_t own = m_limit - m_used.load();
    return m_parent ? std::min(own, m_parent->available()) : own;
}

void* MemoryBudget::allocate(std::size_t bytes) {
    take(bytes);
    void* block = bytes >= smallestMapping ? platform::mapPages(bytes) : ::operator new(bytes, std::nothrow);
    if (!block) {
        giveBack(bytes);
        throw std::bad_alloc();
    }
    return block;
}

void* MemoryBudget::allocateZeroed(std::size_t bytes) {
    void* block = allocate(bytes);
    return bytes >= smallestMapping ? block : std::memset(block, 0, bytes);
}

void MemoryBudget::deallocate(void* block, std::size_t bytes) {
    if (bytes >= smallestMapping)
        platform::unmapPages(block, bytes);
    else
        ::operator delete(block);
    giveBack(bytes);
}

} // namespace bw
