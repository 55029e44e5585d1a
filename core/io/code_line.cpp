#include "core/io/code_line.h"

#include "core/file/text.h"

#include <algorithm>

namespace bw {
namespace {

constexpr std::string_view openers = "[{(";
constexpr std::string_view closers = "]})";

bool isNameMark(char mark) {
    return isLetter(char32_t(mark)) || isDigit(char32_t(mark)) || mark == '_';
}

struct CodeItem {
    std::string_view text;
    bool isQuoted = false;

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
    explicit CodeScanner(std::string_view line) : m_line(line) {
        while (m_at < line.size() && parts.size() < mostRows && m_items.size() < mostRows)
            readToken();
        endItems();
    }

    std::vector<Row> parts;
    bool hasData = false;

private:
    void readToken() {
        const char mark = m_line[m_at];
        const char before = m_at > 0 ? m_line[m_at - 1] : ' ';
        const std::size_t closing =
            mark == '"' || mark == '\'' ? m_line.find(mark, m_at + 1) : std::string_view::npos;
        std::size_t end = m_at + 1;
        if (closing != std::string_view::npos && (mark == '"' || !isNameMark(before))) {
            m_items.push_back({m_line.substr(end, closing - end), true});
            end = closing + 1;
        } else if (mark == '[' && (isNameMark(before) || m_at == m_endOfIndex)) {
            end = m_endOfIndex = std::min(m_line.find(']', m_at), m_line.size()) + 1;
        } else if (holds(openers, mark)) {
            if (mark == '(' && isNameMark(before) && !m_items.empty())
                m_items.pop_back(); // A function's name.
            endItems();
            if (m_last == mark)
                parts.push_back({Row::Kind::Break});
            m_isOpen = true;
        } else if (holds(closers, mark)) {
            // One row in brackets of its own may have others beside it.
            if (endItems() != 1 || !m_isOpen)
                parts.push_back({Row::Kind::Break});
            m_isOpen = false;
        } else if ((mark == '=' || mark == ':') && !m_items.empty()) {
            const std::string name(m_items.back().text);
            m_items.pop_back();
            endItems();
            if (before != ']' && m_endOfIndex + 1 != m_at)
                parts.push_back({Row::Kind::Name, name});
        } else if (holds(",;\t", mark)) {
            if (m_last == mark && !m_items.empty())
                m_items.push_back({});
            m_isList = true;
        } else if (!holds(" +\\=:", mark)) {
            end = std::min(m_line.find_first_of(" \t,;+=:\\\"[]{}()", end), m_line.size());
            m_items.push_back({m_line.substr(m_at, end - m_at)});
        }
        m_last = mark == ' ' ? m_last : mark;
        m_at = end;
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
            addFields(items);
            return 1;
        }
        for (const CodeItem& item : items)
            if (item.isQuoted)
                addString(item.text);
            else if (item.text.size() > 8 && wholeNumber(item.text))
                addRow(std::string(item.text), false);
        return parts.size() - before;
    }

    void addFields(const std::vector<CodeItem>& items) {
        std::string text;
        for (const CodeItem& item : items) {
            // In MATLAB a semicolon ends a row.
            const char* start = item.text.data();
            const bool beginsRow =
                m_isOpen && start &&
                trimmed(m_line.substr(0, std::size_t(start - m_line.data()))).ends_with(';');
            text.append(&item == items.data() ? "" : beginsRow ? ";" : "\t").append(item.text);
        }
        addRow(std::move(text), false);
    }

    void addString(std::string_view rest) {
        while (!rest.empty() && parts.size() < mostRows) {
            const std::string_view row = rest.substr(0, rest.find("\\n"));
            rest.remove_prefix(std::min(row.size() + 2, rest.size()));
            addRow(std::string(row.substr(0, row.size() - (row.ends_with("\\r") ? 2 : 0))), true);
        }
    }

    void addRow(std::string text, bool isExact) {
        hasData = true;
        parts.push_back({Row::Kind::Marks, std::move(text), 0, isExact});
    }

    std::string_view m_line;
    std::size_t m_at = 0;
    std::size_t m_endOfIndex = std::string_view::npos; ///< As in "map[6][10]", whose brackets hold no cells.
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
    CodeScanner scanner(line);
    if (scanner.hasData)
        return std::move(scanner.parts);
    const bool isCode = consistsOf(bare, "[]{}(),; ") || holds(openers, bare.back()) || bare.ends_with(");");
    if (isCode)
        scanner.parts.push_back({Row::Kind::Break});
    return isCode ? std::move(scanner.parts) : std::vector<Row>();
}

} // namespace bw
