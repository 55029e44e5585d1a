#pragma once

#include "core/io/format.h"

namespace bw {

/// Hands each level to `sink` as soon as it is read. An empty `format` is recognised by content.
FileSummary readLevels(ByteSource source, std::string_view format, const EntrySink& sink);

/// Null if no format has the key.
const Format* findFormat(std::string_view key);

} // namespace bw
