#pragma once

#include "core/model/geometry.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Small helpers for UTF-8 text. Case and white space are ASCII's, whatever the locale.
namespace bw {

inline constexpr std::string_view whiteSpace = " \t\n\r\f\v";
/// The full-width space of Chinese text.
inline constexpr std::string_view wideSpace = "\u3000";

constexpr bool isDigit(char32_t mark) {
    return mark >= '0' && mark <= '9';
}
constexpr bool isUpper(char32_t mark) {
    return mark >= 'A' && mark <= 'Z';
}
constexpr bool isLower(char32_t mark) {
    return mark >= 'a' && mark <= 'z';
}
constexpr bool isLetter(char32_t mark) {
    return isUpper(mark) || isLower(mark);
}
constexpr bool isAscii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}
constexpr char toUpper(char mark) {
    return mark >= 'a' && mark <= 'z' ? char(mark - 'a' + 'A') : mark;
}

constexpr bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}
constexpr bool holds(std::string_view text, char mark) {
    return text.find(mark) != std::string_view::npos;
}
/// Whether `text` is not empty and has nothing but `marks`.
constexpr bool consistsOf(std::string_view text, std::string_view marks) {
    return !text.empty() && text.find_first_not_of(marks) == std::string_view::npos;
}

std::string upperCased(std::string_view text);
std::string lowerCased(std::string_view text);
std::string_view trimmedEnd(std::string_view text, std::string_view marks = whiteSpace);
std::string_view trimmed(std::string_view text, std::string_view marks = whiteSpace);
std::string without(std::string_view text, std::string_view marks);
std::string replaced(std::string_view text, std::string_view part, std::string_view replacement);
/// The texts with `separator` between them.
std::string joined(std::span<const std::string> texts, std::string_view separator);
/// Takes the first line off `text`, and returns it without its end.
std::string_view takeLine(std::string_view& text);
/// The runs between separators, leaving out empty ones; no more than `most` of them.
std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators,
                                      std::size_t most = 64);
/// The value of up to 18 digits.
std::optional<std::size_t> wholeNumber(std::string_view digits);
/// Reads "5x4".
std::optional<Size> sizeOf(std::string_view text);

/// The character that begins at byte `at`.
std::string_view characterAt(std::string_view text, std::size_t at);
std::size_t characterCount(std::string_view text);
/// The text, cut short if it would swamp a message.
std::string excerpt(std::string_view text);
/// What word processors, web pages and Chinese input methods put in place of ASCII, put back.
std::string withPlainMarks(std::string_view line);

} // namespace bw
