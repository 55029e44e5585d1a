#pragma once

#include <string>
#include <string_view>

namespace bw::testing {

/// What any input at all must bear out, for the fuzzers and for the tests that keep their findings:
/// whatever opens can be saved and opened again unchanged, and whatever is exported can be read back.
/// Returns what does not hold, or nothing.
std::string faultAfterReading(std::string_view bytes, std::string_view format);

} // namespace bw::testing
