#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bw {

/// The text without what may be decoration round its grids: rulers, frames, double spacing and a printer's
/// line breaks. Each line keeps its number. Empty if there is none.
std::optional<std::string> withoutDecoration(std::string_view text);

} // namespace bw
