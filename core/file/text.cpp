#include "core/file/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

namespace bw {
namespace {

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80;
}

} // namespace

std::string upperCased(std::string_view text) {
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(), toUpper);
    return upper;
}

std::string lowerCased(std::string_view text) {
    std::string lower(text);
    for (char& mark : lower)
        mark = mark >= 'A' && mark <= 'Z' ? char(mark - 'A' + 'a') : mark;
    return lower;
}

std::string_view trimmedEnd(std::string_view text, std::string_view marks) {
    return text.substr(0, text.find_last_not_of(marks) + 1);
}

std::string_view trimmed(std::string_view text, std::string_view marks) {
    text.remove_prefix(std::min(text.find_first_not_of(marks), text.size()));
    return trimmedEnd(text, marks);
}

std::string without(std::string_view text, std::string_view marks) {
    std::string kept(text);
    std::erase_if(kept, [&](char mark) { return holds(marks, mark); });
    return kept;
}

std::string replaced(std::string_view text, std::string_view part, std::string_view replacement) {
    std::string changed;
    for (std::size_t at = 0; (at = text.find(part)) != std::string_view::npos;
         text.remove_prefix(at + part.size()))
        changed.append(text.substr(0, at)).append(replacement);
    return changed.append(text);
}

std::string joined(std::span<const std::string> texts, std::string_view separator) {
    std::string all;
    for (const std::string& text : texts)
        all.append(&text == texts.data() ? std::string_view() : separator).append(text);
    return all;
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators, std::size_t most) {
    std::vector<std::string_view> words;
    std::size_t start = text.find_first_not_of(separators);
    while (start != std::string_view::npos && words.size() < most) {
        const std::size_t end = text.find_first_of(separators, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

std::optional<std::size_t> wholeNumber(std::string_view digits) {
    std::size_t value = 0;
    const char* begin = digits.data();
    const char* end = begin + digits.size();
    const auto [stop, fault] = std::from_chars(begin, end, value);
    return digits.size() <= 18 && fault == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

std::optional<Size> sizeOf(std::string_view text) {
    const std::string plain = replaced(lowerCased(text), "×", "x");
    const std::size_t cross = plain.find('x');
    if (cross == std::string::npos)
        return std::nullopt;
    const std::size_t rows = wholeNumber(trimmed(plain.substr(0, cross))).value_or(0);
    const std::size_t columns = wholeNumber(trimmed(plain.substr(cross + 1))).value_or(0);
    constexpr std::size_t most = 9999;
    return rows > 0 && columns > 0 && rows <= most && columns <= most
               ? std::optional(Size{int(rows), int(columns)})
               : std::nullopt;
}

std::string_view characterAt(std::string_view text, std::size_t at) {
    std::size_t end = at + 1;
    while (end < text.size() && end < at + 4 && continuesCharacter(text[end]))
        ++end;
    return text.substr(at, end - at);
}

std::size_t characterCount(std::string_view text) {
    return text.size() - std::size_t(std::ranges::count_if(text, continuesCharacter));
}

std::string excerpt(std::string_view text) {
    std::size_t end = std::min<std::size_t>(text.find('\n'), 60);
    if (end >= text.size())
        return std::string(text);
    while (end > 0 && continuesCharacter(text[end]))
        --end;
    return std::string(text.substr(0, end)) + "…";
}

std::string withPlainMarks(std::string_view line) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 12> replacements{{{"\u00a0", " "},
                                                                                          {"–", "-"},
                                                                                          {"−", "-"},
                                                                                          {"\ufeff", ""},
                                                                                          {"\u200b", ""},
                                                                                          {"“", "\""},
                                                                                          {"”", "\""},
                                                                                          {"‘", "'"},
                                                                                          {"’", "'"},
                                                                                          {"…", "..."},
                                                                                          {"、", ","},
                                                                                          {"。", "."}}};
    std::string plain;
    plain.reserve(line.size());
    for (std::size_t at = 0; at < line.size();) {
        if (isAscii(line[at])) {
            plain += line[at++];
            continue;
        }
        const std::string_view mark = characterAt(line, at);
        at += mark.size();
        const auto known =
            std::ranges::find_if(replacements, [&](const auto& pair) { return pair.first == mark; });
        // The full-width forms U+FF01 to U+FF5E lie in ASCII's order.
        if (mark.size() == 3 && mark >= "！" && mark <= "～")
            plain += char(((std::uint8_t(mark[1]) & 1U) << 6U) + (std::uint8_t(mark[2]) & 0x3fU) + 0x20);
        else if (mark >= "─" && mark <= "╿") // Box drawing.
            plain += holds("│┃║", mark) ? '|' : holds("─━═", mark) ? '-' : '+';
        else
            plain += known == replacements.end() ? mark : known->second;
    }
    return plain;
}

} // namespace bw
