#include "core/io/pasted_rows.h"

#include "core/io/json_syntax.h"
#include "core/io/text.h"

#include <algorithm>
#include <array>

namespace bw {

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

namespace {

bool isBlankLine(std::string_view line) {
    for (line = trimmed(line, " \t\f\v,;"); line.starts_with(wideSpace); line = trimmed(line, " \t,;"))
        line.remove_prefix(wideSpace.size());
    return line.empty();
}

/// The line under a Markdown table's first row, or between the rows of a drawn table.
bool isTableRule(std::string_view line) {
    return consistsOf(line, "|+-=: ") && holds(line, '-') && holds("|+", line.front()) &&
           line.back() == line.front();
}

std::string_view withoutComment(std::string_view line) {
    return line.substr(0, std::min(line.find(" //"), line.find(" /*")));
}

bool isBareCode(std::string_view line) {
    line = trimmed(withoutComment(line));
    return consistsOf(line, "[]{}(),; ") || (!line.empty() && holds("=[{(", line.back())) ||
           line.starts_with(".stripMargin");
}

/// One line of a flat array that runs over several: "int board[] = {1, 2, 2, 3,".
std::string_view withoutOuterCode(std::string_view line) {
    line = withoutComment(line);
    if (!holds(line, ','))
        return line.ends_with(';') && line.find(';') + 1 == line.size() ? trimmedEnd(line, ";") : line;
    if (const std::size_t opener = line.find_last_of("[{"); opener < line.find(','))
        line.remove_prefix(opener + 1);
    return line.substr(0, line.find_first_of("]}"));
}

/// Among the rows of a line of code, where one array of rows ends and another may begin.
constexpr std::string_view arrayBreak = "\n";

struct CodeItem {
    std::string_view text;
    bool quoted = false;

    bool couldBeCell() const {
        const std::size_t length = characterCount(text);
        return length <= 1 || (length == 2 && wholeNumber(text)) ||
               (length <= 3 && std::ranges::none_of(text, isAscii));
    }
};

/// The rows that the items of one bracket make: one row of cells, or a row for each line of each string.
void addRowsOf(const std::vector<CodeItem>& items, bool isArray, std::vector<std::string>& rows) {
    const bool anyQuoted = std::ranges::any_of(items, &CodeItem::quoted);
    if (items.size() > 1 && (anyQuoted ? std::ranges::all_of(items, &CodeItem::couldBeCell) : isArray)) {
        std::string& row = rows.emplace_back();
        for (const CodeItem& item : items)
            row.append(&item == items.data() ? "" : "\t").append(item.text);
        return;
    }
    for (const CodeItem& item : items)
        for (std::string_view rest = item.quoted ? item.text : "";
             !rest.empty() && rows.size() < mostPastedRows;) {
            const std::string_view row = rest.substr(0, rest.find("\\n"));
            rest.remove_prefix(std::min(row.size() + 2, rest.size()));
            rows.emplace_back(row.ends_with("\\r") ? row.substr(0, row.size() - 2) : row);
        }
}

/// Drops a declaration, whose brackets hold no cells: "char map[6][10] =", "new String[]".
std::string_view withoutDeclaration(std::string_view line) {
    const std::string_view head = line.substr(0, line.find_first_of("\"'{"));
    const std::string_view rest = line.substr(head.size());
    if (rest.starts_with("{\"") || (rest.starts_with('{') && trimmed(head).ends_with(']')))
        return rest;
    const std::size_t equals = head.find('=');
    return equals != std::string_view::npos && head.find('[') < equals ? line.substr(equals) : line;
}

/// The rows in a line's strings and arrays; none if it is not code.
std::vector<std::string> rowsInCode(std::string_view line) {
    const std::string_view lead = trimmed(line.substr(0, line.find_first_of("\"'[{")));
    if (!lead.empty() && !holds(lead, '=') && !holds("(,+:", lead.back()) && !lead.ends_with("return"))
        return {};
    std::vector<std::string> rows;
    std::vector<CodeItem> items;
    bool inArray = false;
    for (std::size_t at = json::skipBlanks(line, 0); at < line.size() && rows.size() < mostPastedRows;) {
        const char mark = line[at];
        std::size_t end = at + 1;
        if (mark == '"' || mark == '\'') {
            end = json::endOfString(line, at);
            if (end < at + 2 || line[end - 1] != mark)
                return {};
            items.push_back({line.substr(at + 1, end - at - 2), true});
        } else if (holds("[]{}()", mark) || items.size() > mostPastedRows) {
            const std::size_t before = rows.size();
            addRowsOf(items, inArray && (mark == ']' || mark == '}'), rows);
            if (inArray && rows.size() > before + 1)
                rows.emplace_back(arrayBreak);
            items.clear();
            inArray = mark == '[' || mark == '{';
        } else if (!holds(",;+=\\", mark)) {
            end = std::min(line.find_first_of(" \t,;+=\\\"'[]{}()", end), line.size());
            items.push_back({line.substr(at, end - at), false});
        }
        at = json::skipBlanks(line, end);
    }
    if (inArray && !items.empty() && items[0].quoted)
        rows.emplace_back(arrayBreak);
    addRowsOf(items, false, rows);
    return rows;
}

} // namespace

const Row* PastedRows::peek(std::size_t ahead) {
    while (m_rows.size() <= ahead && !m_rest.empty())
        readLine();
    return ahead < m_rows.size() ? &m_rows[ahead] : nullptr;
}

std::optional<Row> PastedRows::take() {
    if (!peek())
        return std::nullopt;
    Row row = std::move(m_rows.front());
    m_rows.pop_front();
    return row;
}

void PastedRows::add(Row::Kind kind, std::string_view text) {
    m_rows.push_back({kind, std::string(text), m_line, m_typed});
}

void PastedRows::readLine() {
    m_typed = takeLine(m_rest);
    ++m_line;
    const std::string plain = withPlainMarks(m_typed);
    std::string_view line = plain;
    while (line.starts_with("> ") || line == ">")
        line.remove_prefix(std::min<std::size_t>(2, line.size()));

    const std::string_view bare = trimmed(line);
    const bool imports = m_inImports || bare.starts_with("import ") || bare.starts_with("#include");
    m_inImports = imports && (m_inImports ? !bare.ends_with(')') : bare.ends_with('('));
    if (isBlankLine(line))
        add(Row::Kind::Blank, line);
    else if (imports || bare.starts_with("```") || bare.starts_with("~~~") || bare == "[code]" ||
             bare == "[/code]")
        add(Row::Kind::Remark, {});
    else if (bare.starts_with("//") || bare.starts_with("/*"))
        add(Row::Kind::Remark, trimmed(bare, "/* \t"));
    else if (!isTableRule(bare) && !readBlockString(line) && !readCode(line))
        add(isBareCode(bare) ? Row::Kind::Remark : Row::Kind::Plain,
            isBareCode(bare) ? "" : withoutOuterCode(line));
}

bool PastedRows::readBlockString(std::string_view line) {
    for (const std::string_view quote : {R"(""")", "'''", "`"})
        if (const std::size_t start = line.find(quote);
            m_blockQuote.empty() && start != std::string_view::npos) {
            // A lone backtick opens a string only where code would have one.
            const std::string_view lead = trimmed(line.substr(0, start));
            if (quote.size() == 1 && !lead.empty() && !holds("=(", lead.back()))
                continue;
            m_blockQuote = quote;
            line.remove_prefix(start + quote.size());
            if (!lead.empty())
                add(Row::Kind::Remark, {});
        }
    if (m_blockQuote.empty())
        return false;

    const std::size_t end = line.find(m_blockQuote);
    std::string_view row = trimmedEnd(line.substr(0, end), "\\");
    if (trimmed(row).starts_with('|'))
        row.remove_prefix(row.find('|') + 1);
    if (!isBlankLine(row))
        add(Row::Kind::Plain, row);
    if (end != std::string_view::npos)
        m_blockQuote = {};
    return true;
}

bool PastedRows::readCode(std::string_view line) {
    if (line.find_first_of("\"'[{") == std::string_view::npos)
        return false;
    const std::vector<std::string> rows = rowsInCode(withoutDeclaration(line));
    for (const std::string& row : rows)
        add(row == arrayBreak ? Row::Kind::Remark : Row::Kind::Quoted, row);
    return !rows.empty();
}

} // namespace bw
