#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace bw {

/// The known word that `word` is most likely a slip for, if any is close.
std::optional<std::string_view> closestWord(std::string_view word, std::span<const std::string_view> known);

} // namespace bw
