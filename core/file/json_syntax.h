#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bw::json {

inline constexpr int maxDepth = 64;

/// The index after the string whose opening quote is at `at`; the text's size if it never closes.
std::size_t endOfString(std::string_view text, std::size_t at);
/// The index of the first thing from `at` on that is neither white space nor a comment.
std::size_t skipBlanks(std::string_view text, std::size_t at);

/// What stands inside a Markdown code fence, if the text has one round it; lines keep their numbers.
std::string_view withoutFence(std::string_view text);

/// The text as strict JSON, with its comments and trailing commas blanked so that every line keeps its
/// number. Throws Refusal, with line and column, unless it is well formed and within the depth limit.
std::string strict(std::string_view text);

/// The value of a well-formed string, given with its quotes.
std::string unescaped(std::string_view quoted);
/// Empty unless the text is one number. The locale makes no difference.
std::optional<double> numberIn(std::string_view text);

} // namespace bw::json
