#include "core/io/playtest_file.h"

#include <cstdint>

// Reading a record plays every attempt in it, so this reaches the rules as well.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static_cast<void>(bw::readPlaytests(bw::sourceOfBytes({reinterpret_cast<const char*>(data), size})));
    return 0;
}
