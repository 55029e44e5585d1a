// A search counts its own memory, but --memory is for the whole process: a file's text, its levels and what
// is made of them too. So each large allocation is held against what the process really has.
#include "core/platform/memory_limit.h"
#include "core/search/memory_budget.h"

#include <algorithm>
#include <cstdlib>

// NOLINTBEGIN(*-no-malloc, *-owning-memory)
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    const bool allowed = bytes < bw::mebibyte || bw::platform::mayTake(bytes);
    return allowed ? std::malloc(std::max<std::size_t>(bytes, 1)) : nullptr;
}

void* operator new(std::size_t bytes) {
    if (void* block = operator new(bytes, std::nothrow))
        return block;
    throw std::bad_alloc();
}

void operator delete(void* block) noexcept {
    std::free(block);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    std::free(block);
}
// NOLINTEND(*-no-malloc, *-owning-memory)
