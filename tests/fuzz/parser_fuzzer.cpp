#include "tests/support/reading_checks.h"

#include <cstdint>
#include <cstdio>
#include <cstdlib>

// CMake builds this once for each format. With none, the fuzzer works on recognition as well.
#ifndef BLOCKWRIGHT_FUZZ_FORMAT
#define BLOCKWRIGHT_FUZZ_FORMAT ""
#endif

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string fault =
        bw::testing::faultAfterReading({reinterpret_cast<const char*>(data), size}, BLOCKWRIGHT_FUZZ_FORMAT);
    if (!fault.empty()) {
        std::fputs(fault.c_str(), stderr);
        std::abort();
    }
    return 0;
}
