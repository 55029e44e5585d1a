#include "core/io/code_line.h"

#include "core/file/text.h"

#include <algorithm>

namespace bw {
namespace {

constexpr std::string_view openers = "[{(";

bool isNameMark(char mark) {
    return isLetter(char32_t(mark)) || isDigit(char32_t(mark)) || mark == '_';
}

struct CodeItem {
    std::string_view text;
    bool isQuoted = false;
    bool beginsRow = false; ///< In MATLAB a semicolon ends a row.

    bool couldBeCell() const {
        const std::size_t length = characterCount(text);
        return length <= 1 || text == "None" || text == "null" ||
               (consistsOf(text, "-0123456789") && (length == 2 || !isQuoted)) ||
               (length <= 3 && std::ranges::none_of(text, isAscii));
    }
};

/// Goes through a line, and makes rows of the items between one bracket or name and the next.
class CodeScanner {
public:
    explicit CodeScanner(std::string_view rest) {
        while (!rest.empty() && parts.size() < mostRows && m_items.size() < mostRows) {
            const char mark = rest[0];
            rest.remove_prefix(readToken(rest));
            m_last = mark == ' ' ? m_last : mark;
        }
        endItems();
    }

    std::vector<Row> parts;

private:
    /// Returns its length.
    std::size_t readToken(std::string_view text) {
        const char mark = text[0];
        if (const std::size_t closing = holds("\"'", mark) ? text.find(mark, 1) : text.npos;
            closing != text.npos) {
            m_items.push_back({text.substr(1, closing - 1), true});
            return closing + 1;
        }
        if (holds(openers, mark)) {
            endItems();
            if (m_last == mark)
                parts.push_back({Row::Kind::Break});
            m_isOpen = true;
        } else if (holds("]})", mark)) {
            // One row in brackets of its own may have others beside it.
            if (endItems() != 1 || !m_isOpen)
                parts.push_back({Row::Kind::Break});
            m_isOpen = false;
        } else if (holds("=:", mark) && !m_items.empty()) {
            const std::string name(m_items.back().text);
            m_items.pop_back();
            endItems();
            if (!name.ends_with(']')) // As in "rows[1] =", which goes on with the same board.
                parts.push_back({Row::Kind::Name, name});
        } else if (holds(",;\t", mark)) {
            if (m_last == mark && !m_items.empty())
                m_items.push_back({});
            m_isList = true;
        } else if (!holds(" +\\=:", mark)) {
            return readWord(text);
        }
        return 1;
    }

    std::size_t readWord(std::string_view text) {
        std::size_t end = std::min(text.find_first_of(" \t,;+=:\\\"[]{}()", 1), text.size());
        const bool isName = isNameMark(text[end - 1]);
        // The brackets of "map[6][10]" hold no cells, and a function's name is no item.
        while (isName && text.substr(end).starts_with('['))
            end = std::min(text.find(']', end), text.size() - 1) + 1;
        if (!isName || !text.substr(end).starts_with('('))
            m_items.push_back({text.substr(0, end), false, m_isOpen && m_last == ';'});
        return end;
    }

    /// Returns how many rows they made.
    std::size_t endItems() {
        const std::size_t before = parts.size();
        const std::vector<CodeItem> items = std::exchange(m_items, {});
        const bool isList = std::exchange(m_isList, false);
        const auto cells = std::size_t(std::ranges::count_if(items, &CodeItem::couldBeCell));
        const auto strings = std::size_t(std::ranges::count_if(items, &CodeItem::isQuoted));
        const auto isLikeFirst = [&](const CodeItem& item) {
            return item.text.size() == items[0].text.size();
        };
        const bool areRows = strings == items.size() && (m_isOpen || std::ranges::all_of(items, isLikeFirst));
        if (items.size() > 1 && (cells == items.size() || (isList && !areRows && cells + strings > 0))) {
            parts.push_back({Row::Kind::Marks, std::string(items[0].text)});
            for (const CodeItem& item : std::span(items).subspan(1))
                parts.back().text.append(item.beginsRow ? ";" : "\t").append(item.text);
            return 1;
        }
        for (const CodeItem& item : items)
            if (item.isQuoted)
                addString(replaced(replaced(item.text, "\\r\\n", "\n"), "\\n", "\n"));
            else if (item.text.size() > 8 && wholeNumber(item.text))
                parts.push_back({Row::Kind::Marks, std::string(item.text)});
        return parts.size() - before;
    }

    void addString(std::string_view lines) {
        while (!lines.empty() && parts.size() < mostRows)
            parts.push_back({Row::Kind::Marks, std::string(takeLine(lines)), 0, true});
    }

    std::vector<CodeItem> m_items;
    char m_last = ' ';
    bool m_isOpen = false;
    bool m_isList = false;
};

} // namespace

std::vector<Row> partsOfCode(std::string_view line) {
    const std::string_view bare = trimmed(line);
    // Brackets among a board's marks are marks.
    if (bare.find_first_of("\"'[]{}()") == std::string_view::npos ||
        (bare.find_first_of("\"',; ") == std::string_view::npos && !consistsOf(bare, "[]{}()")))
        return {};
    std::vector<Row> parts = CodeScanner(line).parts;
    if (std::ranges::count(parts, Row::Kind::Marks, &Row::kind) > 0)
        return parts;
    if (!consistsOf(bare, "[]{}(),; ") && !holds(openers, bare.back()) && !bare.ends_with(");"))
        return {};
    parts.push_back({Row::Kind::Break});
    return parts;
}

} // namespace bw
