#include "core/sliding/io/typed_grid.h"

#include "core/io/text.h"
#include "core/sliding/io/cell_splitting.h"
#include "core/sliding/io/formats.h"

#include <algorithm>
#include <set>

namespace bw::sliding {
namespace {

using Cells = std::vector<std::string>;

bool isPieceMark(const std::string& mark) {
    return !mark.empty() && !marksEmpty(mark) && mark != "#";
}

bool hasSquare(const Cells& cells) {
    const auto width = std::size_t(classicSize.columns);
    for (std::size_t i = 0; i + width + 1 < cells.size(); ++i)
        if (const std::string& mark = cells[i]; i % width < width - 1 && isPieceMark(mark) &&
                                                cells[i + 1] == mark && cells[i + width] == mark &&
                                                cells[i + width + 1] == mark)
            return true;
    return false;
}

/// The classic board on one line: alone, with a name beside it, or with its rows set apart.
std::optional<TypedGrid> oneLineGrid(const Row& row) {
    if (row.text.size() > 400)
        return std::nullopt;
    const auto folded = [&](std::string_view text, std::string_view title) -> std::optional<TypedGrid> {
        Cells cells = splitIntoCells(std::array{Row{row.kind, std::string(text), row.line, {}}})[0].cells;
        while (cells.size() > classicSize.area() && cells.back().empty())
            cells.pop_back();
        if (cells.size() != classicSize.area())
            return std::nullopt;
        const bool wordless = title.empty() && std::ranges::count(cells, "") == 0 &&
                              std::any_of(cells.begin(), cells.end() - 1, marksEmpty);
        if (!hasSquare(cells) && !wordless)
            return std::nullopt;
        TypedGrid grid;
        grid.title = trimmed(title, " \t,;:");
        for (auto start = cells.begin(); start != cells.end(); start += classicSize.columns)
            grid.rows.push_back({row, {start, start + classicSize.columns}});
        return grid;
    };
    const std::string_view text = row.text;
    const std::vector<std::string_view> words = wordsOf(text, " \t,;:/|");
    const auto isRowWord = [](std::string_view word) {
        return int(characterCount(word)) == classicSize.columns;
    };
    if (int(words.size()) == classicSize.rows && std::ranges::all_of(words, isRowWord))
        return folded(without(text, " \t,;:/|"), {});
    if (words.size() == classicSize.area() && (holds(text, '/') || holds(text, ';')))
        return folded(joined(std::vector<std::string>(words.begin(), words.end()), ","), {});
    for (const std::string_view word : words)
        if (characterCount(word) == classicSize.area())
            return folded(word, std::string(text).erase(std::size_t(word.data() - text.data()), word.size()));
    if (words.empty())
        return std::nullopt;
    const std::optional<TypedGrid> whole = folded(text, {});
    return whole ? whole : folded(trimmed(text), {});
}

/// The greatest width that two rows agree on, or 0.
std::size_t agreedWidth(const std::vector<TypedRow>& rows, std::size_t (*widthOf)(const TypedRow&)) {
    std::set<std::size_t> seen;
    std::size_t agreed = 0;
    for (const TypedRow& row : rows)
        if (const std::size_t width = widthOf(row); !seen.insert(width).second)
            agreed = std::max(agreed, width);
    return agreed;
}

std::size_t markedWidth(const TypedRow& row) {
    return row.markedWidth();
}

std::size_t typedWidth(const TypedRow& row) {
    return row.cells.size();
}

/// Whether a line at the top or bottom cannot be a row: it is too wide, or has a word for a cell, and it
/// has marks that the rows lack.
bool isProse(const TypedRow& row, const std::vector<TypedRow>& rows, std::size_t width) {
    std::set<std::string_view> marks;
    std::size_t longestMark = 1;
    for (const TypedRow& other : rows)
        if (&other != &row && other.markedWidth() <= width && other.markedWidth() > other.indent() + 1)
            for (const std::string& mark : other.cells) {
                marks.insert(mark);
                longestMark = std::max(longestMark, characterCount(mark));
            }
    const auto isNew = [&](const std::string& mark) { return isPieceMark(mark) && !marks.contains(mark); };
    const auto isWord = [&](const std::string& mark) { return characterCount(mark) > longestMark + 1; };
    return (row.markedWidth() > width || std::ranges::any_of(row.cells, isWord)) &&
           std::ranges::any_of(row.cells, isNew);
}

/// Whether a line is these two numbers, in either order.
bool statesSize(const Row& row, std::size_t height, std::size_t width) {
    const std::array size{std::to_string(height), std::to_string(width)};
    return std::ranges::is_permutation(wordsOf(row.text, " \t,;x"), size);
}

/// Whether a line alone is a board of one row rather than a title.
bool isLoneRow(const TypedRow& row) {
    const std::string_view text = trimmed(row.source.text);
    const auto dots = std::ranges::count(text, '.') + std::ranges::count(text, '@');
    const bool endsSentence = dots == 1 && text.ends_with('.') && text != upperCased(text);
    return dots > 0 && !endsSentence && !holds(text, ' ') && !holds(text, '/') &&
           !isDigit(char32_t(text.front())) &&
           (text.starts_with('.') || text.ends_with('.') || text == upperCased(text));
}

/// A label, or else a rule or a blank line, which on a board of the classic height could be a row.
bool dividesStartFromGoal(const TypedRow& row, bool tall) {
    const std::string_view text = trimmed(row.source.text);
    return announcesGoal(text) || text.ends_with("->") ||
           (tall && (row.markedWidth() == 0 || consistsOf(text, "-=~")));
}

} // namespace

bool announcesGoal(std::string_view title) {
    const std::string upper = upperCased(title);
    const std::vector<std::string_view> words = wordsOf(upper, " :_=");
    for (const std::string_view word :
         {"GOAL", "TARGET", "END", "FINAL", "FINISH", "SOLVED", "RESULT", "AFTER", "GOALSTATE"})
        if (words.size() <= 2 && std::ranges::count(words, word) != 0)
            return true;
    return std::ranges::any_of(std::array{"目标", "目標", "终", "終", "结束", "結束", "完成"},
                               [&](std::string_view word) { return holds(title, word); });
}

void dropProse(TypedGrid& grid, Paragraphs& paragraphs) {
    constexpr int mostProseLines = 6;
    std::vector<TypedRow>& rows = grid.rows;
    const std::size_t agreed = agreedWidth(rows, markedWidth);
    if (agreed > 2 && statesSize(rows.front().source, rows.size() - 1, agreed))
        rows.erase(rows.begin());
    const std::size_t width = std::max(agreed, agreedWidth(rows, typedWidth));
    const std::size_t proseWidth = agreed > 0 ? agreed : width;
    for (int line = 0;
         line < mostProseLines && width > 0 && rows.size() > 2 && isProse(rows.front(), rows, proseWidth);
         ++line) {
        paragraphs.addHeading(rows.front().source);
        rows.erase(rows.begin());
    }
    if (width > 0 && rows.size() > 2 && isProse(rows.back(), rows, width)) {
        grid.remarks.push_back(
            warningAt(rows.back().source.line,
                      phrase("line-not-a-row", "This line is not taken as a row of the grid.")));
        rows.pop_back();
    }
}

std::size_t TypedRow::markedWidth() const {
    std::size_t width = cells.size();
    while (width > 0 && cells[width - 1].empty())
        --width;
    return width;
}

std::size_t TypedRow::indent() const {
    return std::size_t(std::ranges::find_if_not(cells, &std::string::empty) - cells.begin());
}

Paragraph TypedGrid::sourceRows(const TypedGrid* goal) const {
    Paragraph source;
    for (const TypedRow& row : rows)
        if (source.empty() || source.back().line != row.source.line || source.back().text != row.source.text)
            source.push_back(row.source);
    if (goal)
        std::ranges::move(goal->sourceRows(), std::back_inserter(source));
    return source;
}

TypedGrid* GridFinder::peek(std::size_t ahead, int lastLine) {
    while (m_found.size() <= ahead) {
        const Paragraph rows = m_paragraphs.next();
        if (rows.empty() || rows[0].line > lastLine)
            return nullptr;
        if (!readOneLineGrids(rows))
            readParagraph(rows);
    }
    return &m_found[ahead];
}

TypedGrid GridFinder::take() {
    TypedGrid grid = std::move(m_found.front());
    m_found.pop_front();
    return grid;
}

void GridFinder::add(TypedGrid grid) {
    if (std::string heading = m_paragraphs.takeTitle(); grid.title.empty())
        grid.title = std::move(heading);
    m_found.push_back(std::move(grid));
}

bool GridFinder::readOneLineGrids(const Paragraph& rows) {
    std::vector<std::optional<TypedGrid>> grids;
    std::vector<std::size_t> pieceCells;
    for (const Row& row : rows) {
        const std::optional<TypedGrid>& grid = grids.emplace_back(oneLineGrid(row));
        Cells cells;
        for (const TypedRow& part : grid ? grid->rows : std::vector<TypedRow>())
            cells.insert(cells.end(), part.cells.begin(), part.cells.end());
        if (grid && (rows.size() == 1 || hasSquare(cells)))
            pieceCells.push_back(std::size_t(std::ranges::count_if(cells, isPieceMark)));
    }
    if (pieceCells.empty() || pieceCells.size() * 2 + 1 < rows.size())
        return false;

    const bool secondIsGoal = pieceCells.size() == 2 && pieceCells[1] * 2 <= pieceCells[0];
    for (std::size_t i = 0; i < rows.size(); ++i) {
        // A line of about the right length is a faulty grid, not a title.
        const std::string_view text = trimmed(rows[i].text);
        if (!grids[i] && !holds(text, ' ') && characterCount(text) + 4 >= classicSize.area())
            grids[i].emplace().rows = splitIntoCells({&rows[i], 1});
        if (!grids[i]) {
            m_paragraphs.addHeading(rows[i]);
            continue;
        }
        grids[i]->standsAlone = pieceCells.size() > 1 && !secondIsGoal;
        add(std::move(*grids[i]));
    }
    return true;
}

void GridFinder::readParagraph(const Paragraph& source) {
    TypedGrid grid;
    std::vector<TypedRow>& rows = grid.rows;
    rows = splitIntoCells(source);
    const std::size_t width = std::max(agreedWidth(rows, markedWidth), agreedWidth(rows, typedWidth));
    const auto hasSpace = [](const Row& row) { return holds(trimmed(row.text), ' '); };
    const bool ragged =
        rows.size() > 1 && std::ranges::none_of(source, hasSpace) && std::ranges::any_of(rows, isLoneRow);
    if (width == 0 && !ragged && (rows.size() != 1 || !isLoneRow(rows[0]))) {
        for (const Row& row : source)
            m_paragraphs.addHeading(row);
        return;
    }

    dropProse(grid, m_paragraphs);
    const std::size_t middle = rows.size() / 2;
    const bool twoGrids = rows.size() % 2 == 1 && middle > 1 &&
                          dividesStartFromGoal(rows[middle], int(rows.size()) > classicSize.rows);
    TypedGrid goal;
    if (twoGrids) {
        goal.rows.assign(rows.end() - std::ptrdiff_t(middle), rows.end());
        rows.resize(middle);
    }
    add(std::move(grid));
    if (twoGrids)
        add(std::move(goal));
}

} // namespace bw::sliding
