#pragma once

#include "core/io/format.h"

namespace bw {

/// Hands each level to `sink` as soon as it is read. Text with several plausible readings is refused.
FileSummary readLevels(ByteSource source, const ReadOptions& options, const EntrySink& sink);

/// The options that choose each plausible reading with a result of its own, the likeliest first. Where
/// there is nothing to choose, that is only `options`.
std::vector<ReadOptions> plausibleReadings(ByteSource source, const ReadOptions& options);

/// Null if no format has the key.
const Format* findFormat(std::string_view key);

} // namespace bw
