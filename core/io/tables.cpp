#include "core/io/tables.h"

#include "core/file/text.h"
#include "core/io/cutting.h"
#include "core/io/pattern.h"

#include <algorithm>
#include <bitset>
#include <map>
#include <set>

namespace bw {
namespace {

constexpr std::size_t mostSpacedRows = 64;
/// A longer paragraph is read in parts. Nearly every board's height divides this, so that none is cut in two.
constexpr std::size_t longParagraph = 5040;

struct Extent {
    std::size_t indent = 0;
    std::size_t marked = 0; ///< Up to the last mark.
    std::size_t typed = 0;

    bool isWide(std::size_t width) const { return marked <= width && width <= typed; }
};

Extent extentOf(const Row& row) {
    const Fields cells = row.cells();
    Extent extent{0, cells.size(), cells.size()};
    while (extent.marked > 0 && cells[extent.marked - 1].empty())
        --extent.marked;
    while (extent.indent < extent.marked && cells[extent.indent].empty())
        ++extent.indent;
    return extent;
}

/// The width that most rows have, if two do; or 0.
std::size_t usualWidthOf(const std::vector<Extent>& extents) {
    std::map<std::size_t, std::size_t> counts;
    for (const Extent& extent : extents)
        counts[extent.marked] += std::size_t(extent.marked > 0);
    std::size_t usual = 0;
    for (const auto& [width, count] : counts)
        usual = count >= std::max<std::size_t>(usual > 0 ? counts[usual] : 0, 2) ? width : usual;
    return usual;
}

/// Which of digits, capitals, small letters and other scripts a text has.
std::bitset<4> scriptsOf(std::string_view text) {
    std::bitset<4> scripts;
    for (const char mark : text)
        scripts |= unsigned(isDigit(char32_t(mark))) | unsigned(isUpper(char32_t(mark))) << 1U |
                   unsigned(isLower(char32_t(mark))) << 2U | unsigned(!isAscii(mark)) << 3U;
    return scripts;
}

/// A run of lines, some of which may be titles and sizes that have no blank line round them.
class Run {
public:
    explicit Run(const std::vector<Row>& rows) : m_rows(rows) {
        static const Pattern moves(R"(^(?:[A-Za-z][UDLR+-]\d|[UDLRudlr\s,])++$)",
                                   mostRows); // "RRDL" or "BD3 XR4".
        std::ranges::transform(rows, std::back_inserter(extents), extentOf);
        m_width = usualWidthOf(extents);
        m_spellsMoves = std::ranges::all_of(rows, [](const Row& row) { return moves.isIn(row.text); });
    }

    std::vector<Extent> extents;

    Table::Kind kindOf(std::size_t at, Table::Kind above) const {
        const Row& row = m_rows[at];
        const bool fits = m_width > 0 && extents[at].isWide(m_width);
        const std::vector<int> numbers = row.text.size() < 40 ? row.numbers() : std::vector<int>();
        if (!numbers.empty() && numbers.size() <= 2) {
            if ((!fits || above == Table::Kind::Words) && statesSize(at, numbers))
                return Table::Kind::Numbers;
            // A row of numbers may have lost a space at its end.
            const bool isShortRow =
                extents[at].marked > 1 && extents[at].marked + 1 == m_width && scriptsOf(nearby(at))[0] &&
                (above == Table::Kind::Marks ||
                 (numbers.size() == 2 && at + 1 < extents.size() && extents[at + 1].marked <= m_width));
            return (fits && m_width > 1) || isShortRow ? Table::Kind::Marks : Table::Kind::Numbers;
        }
        const bool isWords =
            m_width == 0 ? isLoneWords(row) && (m_rows.size() == 1 || hasWord(row.text) || isForeign(at))
                         : (!fits || extents[at].marked == 1) && isLoneWords(row) && isForeign(at);
        return (isWords && !onlySpellsWord(at)) || m_spellsMoves ? Table::Kind::Words : Table::Kind::Marks;
    }

    /// Whether a line reads as language, and has little in common with those beside it.
    bool isForeign(std::size_t at) const {
        const std::string_view text = trimmed(m_rows[at].text, " \t,;");
        const std::string others = nearby(at);
        const std::size_t next = at + 1 < m_rows.size() ? at + 1 : at - std::size_t(at > 0);
        if (characterCount(text) < 2 || text.starts_with('#') || extents[at].indent > extents[next].indent)
            return false;
        std::set<std::string_view> known;
        std::set<std::string_view> unknown;
        for (const std::string_view mark : m_rows[at].cells())
            if (!mark.empty())
                (holds(others, mark) ? known : unknown).insert(mark);
        const std::bitset<4> scripts = scriptsOf(text);
        return (hasWord(text) || scripts[3] || (scripts & ~scriptsOf(others)).to_ulong() > 1) &&
               !unknown.empty() &&
               (unknown.size() >= known.size() || (hasWord(text, 4) && extents[at].marked > m_width));
    }

private:
    std::string nearby(std::size_t at) const {
        constexpr std::size_t reach = 8;
        std::string text;
        for (std::size_t i = at - std::min(at, reach); i < std::min(at + reach, m_rows.size()); ++i)
            if (i != at && (m_width == 0 || (extents[i].marked <= m_width && extents[i].marked > 1)))
                text += m_rows[i].text.substr(0, 200);
        return text;
    }

    /// A row may have one mark of its own, or stand out by one cell from those above and below it.
    bool onlySpellsWord(std::size_t at) const {
        const std::string others = nearby(at);
        const Fields marks = charactersIn(trimmed(m_rows[at].text));
        const auto known =
            std::ranges::count_if(marks, [&](auto mark) { return !mark.empty() && holds(others, mark); });
        const bool standsOut = at > 0 && at + 1 < m_rows.size() && extents[at].marked == m_width + 1 &&
                               scriptsOf(m_rows[at].text).count() == 1;
        return standsOut ? known > 2 : known > 1 && known + 1 == std::ssize(marks);
    }

    /// Of the rows below it, or of each of several boards that they make.
    bool statesSize(std::size_t at, const std::vector<int>& numbers) const {
        const auto isSize = [&](int height, int width) {
            int count = 0;
            for (std::size_t i = at + 1; i < extents.size() && extents[i].isWide(std::size_t(width)); ++i)
                ++count;
            return height > 1 && count > 0 && count % height == 0;
        };
        return isSize(numbers.front(), numbers.back()) || isSize(numbers.back(), numbers.front());
    }

    const std::vector<Row>& m_rows;
    std::size_t m_width = 0;
    bool m_spellsMoves = false; ///< A solution is often posted with its level.
};

/// A blank line is a row of empty cells if it is exactly as long as the row beside it.
bool isEmptyRowBeside(const Row& blank, const Row& row) {
    const auto lengthOf = [](const Row& line) {
        const auto gaps = std::ranges::count_if(line.text, [](char mark) { return holds(",;\t", mark); });
        return gaps > 1 ? std::size_t(gaps) + 1 : characterCount(line.text);
    };
    return blank.kind == Row::Kind::Blank && !blank.text.empty() && !row.isExact &&
           (row.kind == Row::Kind::Marks || row.kind == Row::Kind::Blank) && lengthOf(blank) == lengthOf(row);
}

/// How many rows of one length come next, each with a blank line after it.
std::size_t doubleSpacedCount(Rows& rows) {
    const auto isRow = [&](std::size_t at) {
        const Row* row = rows.peek(at);
        return row && row->kind == Row::Kind::Marks && row->text.size() == rows.peek()->text.size() &&
               (!rows.peek(at + 1) || rows.peek(at + 1)->kind == Row::Kind::Blank);
    };
    std::size_t count = 0;
    while (count < mostSpacedRows && isRow(2 * count))
        ++count;
    // Boards of one row, each above its goal, look the same.
    const bool arePairs = count % 2 == 0 && count > 0 && holds(rows.peek()->text, '.') &&
                          std::ranges::is_permutation(rows.peek()->text, rows.peek(2)->text);
    // Where some of the blank lines are empty rows, the others set boards apart.
    std::set<bool> areRows;
    for (std::size_t at = 0; at + 1 < count; ++at)
        areRows.insert(isEmptyRowBeside(*rows.peek(2 * at + 1), *rows.peek()));
    return count > 2 && !arePairs && areRows.size() == 1 ? count : 0;
}

/// A long list of numbers, one to a line, as one row.
void joinColumn(std::vector<Row>& rows) {
    const auto isItem = [](const Row& row) {
        return trimmed(row.text).size() < 4 && row.numbers().size() == 1;
    };
    const auto isOneDigit = [](const Row& row) { return trimmed(row.text).size() == 1; };
    if (std::ranges::count_if(rows, isOneDigit) < 8 || !std::ranges::all_of(rows, isItem))
        return;
    for (const Row& row : std::span(rows).subspan(1))
        rows[0].text.append(" ").append(row.text);
    rows.resize(1);
}

} // namespace

bool isLoneWords(const Row& row) {
    const auto isBoardLike = [](std::string_view word) {
        const bool isDotted =
            holds(word, "..") || word.starts_with('.') || (word.ends_with('.') && word.size() < 4);
        return (word.size() > 8 || isDotted) && std::ranges::all_of(word, isAscii) &&
               !hasWord(word, word.size() > 8 ? 4 : 3);
    };
    const Fields words = wordsOf(row.text, " \t,;|");
    return scriptsOf(row.text).to_ulong() > 1 && !looksLikeData(row.text) &&
           std::ranges::none_of(words, isBoardLike);
}

std::size_t Table::indent() const {
    std::size_t least = width;
    for (auto row = rows.begin(); row != rows.end() && least > 0; ++row)
        if (const Extent extent = extentOf(*row); extent.marked > 0)
            least = std::min(least, extent.indent);
    return least;
}

Fields Table::marks() const& {
    const auto first = std::ptrdiff_t(indent());
    Fields all;
    for (const Row& row : rows) {
        Fields cells = row.cells();
        cells.resize(width);
        all.insert(all.end(), cells.begin() + first, cells.end());
    }
    return all;
}

Table foldedTable(std::span<const std::string_view> marks, std::size_t width, const Row& line) {
    Table table{Table::Kind::Marks, {}, width};
    for (std::size_t at = 0; at < marks.size(); ++at) {
        if (at % width == 0)
            table.rows.push_back({Row::Kind::Marks, {}, line.line, true, line.typed, Row::Cut::Separators});
        table.rows.back().text.append(at % width > 0 ? "\t" : "").append(marks[at]);
    }
    return table;
}

const Table* Tables::next() {
    if (!m_keeps && m_taken > 0) {
        m_tables.pop_front();
        --m_taken;
    }
    while (m_taken == m_tables.size() && m_rows.peek())
        readParagraph();
    return m_taken < m_tables.size() ? &m_tables[m_taken++] : nullptr;
}

void Tables::rewind(bool forGood) {
    m_taken = 0;
    m_keeps = !forGood;
}

void Tables::readParagraph() {
    std::vector<Row> rows;
    const std::size_t spaced = m_followsLoneRow ? 0 : doubleSpacedCount(m_rows);
    const bool isLongList = spaced == mostSpacedRows;
    for (std::size_t count = isLongList ? 0 : spaced; count > 0; --count) {
        rows.push_back(m_rows.take());
        if (m_rows.peek())
            m_rows.take();
    }
    const auto belongs = [&](const Row& row) {
        const Row* beside = rows.empty() ? m_rows.peek(1) : &rows.back();
        return row.kind == Row::Kind::Marks || (beside && isEmptyRowBeside(row, *beside));
    };
    const auto beginsPart = [&](const Row& row) {
        return rows.size() == 2 * longParagraph ||
               (rows.size() >= longParagraph && row.text.size() != rows.back().text.size() &&
                hasWord(row.text));
    };
    if (rows.empty())
        while (m_rows.peek() && belongs(*m_rows.peek()) && !beginsPart(*m_rows.peek()))
            rows.push_back(m_rows.take());
    if (!rows.empty()) {
        m_followsLoneRow = rows.size() == 1 && (m_followsLoneRow || isLongList ||
                                                (holds(rows[0].text, '.') && !hasWord(rows[0].text)));
        joinColumn(rows);
        const std::optional<Exit> exit = dropDecoration(rows);
        cutAlike(rows);
        addRun(rows, exit);
    } else if (Row row = m_rows.take(); row.kind != Row::Kind::Blank && row.kind != Row::Kind::Break) {
        m_followsLoneRow = false;
        m_tables.push_back({Table::Kind::Words, {std::move(row)}});
    }
}

void Tables::addRun(const std::vector<Row>& rows, std::optional<Exit> exit) {
    const Run run(rows);
    std::vector<Table> tables;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const Table::Kind above = tables.empty() ? Table::Kind::Words : tables.back().kind;
        const Table::Kind kind = run.kindOf(at, above);
        if (kind != Table::Kind::Marks || above != kind)
            tables.push_back({kind,
                              {},
                              0,
                              exit,
                              kind == Table::Kind::Marks && isLoneWords(rows[at]) && run.isForeign(at)});
        tables.back().width = std::max(tables.back().width, run.extents[at].marked);
        tables.back().rows.push_back(rows[at]);
    }
    std::erase_if(tables,
                  [](const Table& table) { return table.kind == Table::Kind::Marks && table.width == 0; });
    std::ranges::move(tables, std::back_inserter(m_tables));
}

} // namespace bw
