#ifdef __EMSCRIPTEN__

#include "core/platform/system.h"

#include <cstdlib>

// What the searches need in WebAssembly, which has one thread and a heap of at most 2 GiB.
namespace bw::platform {

std::size_t physicalBytes() {
    return std::size_t(2) << 30U;
}

int usableCores() {
    return 1;
}

void* mapPages(std::size_t bytes) {
    return std::calloc(bytes, 1);
}

void unmapPages(void* pages, std::size_t /*bytes*/) {
    std::free(pages);
}

} // namespace bw::platform

#endif
