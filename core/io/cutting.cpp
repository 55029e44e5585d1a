#include "core/io/cutting.h"

#include "core/file/text.h"
#include "core/io/pattern.h"

#include <algorithm>
#include <map>
#include <set>

namespace bw {
namespace {

bool isRule(const Row& row) {
    return consistsOf(row.text, "+-=_ \t") && trimmed(row.text).size() > 2;
}

/// Column labels in the first row, set in over rows that each begin with their own.
void dropRulers(std::vector<Row>& rows) {
    const auto countsUp = [](const std::string& labels) {
        return labels.size() > 1 &&
               std::ranges::any_of(Fields{"0123456789", "123456789", "ABCDEFGHI"},
                                   [&](auto all) { return all.starts_with(upperCased(labels)); });
    };
    const std::string top = rows[0].text;
    const std::string columns = without(top, " \t|,;");
    if (!countsUp(columns))
        return;
    std::vector<Row> bare(rows.begin() + 1,
                          rows.end() - std::ptrdiff_t(rows.size() > 1 && rows.back().text == top));
    std::string labels;
    for (Row& row : bare) {
        const std::size_t at = row.text.find_first_not_of(" |");
        if (isRule(row))
            continue;
        if (at >= top.find(columns[0]) || at + 1 >= row.text.size() || !holds(" \t|,:", row.text[at + 1]))
            return;
        labels += row.text[at];
        row.text.erase(0, at + 1 + std::size_t(!holds(" |", row.text[at + 1])));
    }
    if (countsUp(labels))
        rows = std::move(bare);
}

std::ptrdiff_t barsIn(const Row& row) {
    return std::ranges::count(row.text, '|');
}

/// A bar before each row is a margin; with one after most of them too, it is a frame.
void dropBars(std::vector<Row>& rows, std::optional<Exit>& exit) {
    // If a row that begins with a mark has as many bars, the first one only follows an empty cell.
    const auto parted = std::ranges::find_if(rows, [](const Row& row) {
        return barsIn(row) > 1 && !trimmed(row.text).starts_with('|') && !hasWord(row.text);
    });
    const auto hasBar = [bars = parted == rows.end() ? 0 : barsIn(*parted)](const Row& row) {
        return trimmed(row.text).starts_with('|') && barsIn(row) != bars;
    };
    const auto isClosed = [&](const Row& row) { return hasBar(row) && barsIn(row) > 1; };
    const bool isFrame = std::ranges::count_if(rows, isClosed) > 1;
    if (isFrame ||
        std::ranges::any_of(rows, [](const Row& row) { return isRule(row) && holds(row.text, "+-"); })) {
        for (const Row* edge : {&rows.front(), &rows.back()})
            if (const std::string_view rule = trimmed(edge->text);
                isRule(*edge) && (holds(rule, "  ") || std::ranges::count(rule, ' ') == 1))
                exit = {edge == &rows.front() ? Direction::Up : Direction::Down, 0,
                        rule.find(' ') + rule.rfind(' ') + 1 == rule.size()};
        std::erase_if(rows, isRule);
    }
    const auto closed = std::ranges::find_if(rows, isClosed);
    const std::size_t frameEnd = isFrame ? closed->text.rfind('|') : 0;
    for (Row& row : rows)
        if (hasBar(row) && rows.size() > 1) {
            if (isFrame && !isClosed(row)) {
                exit = {Direction::Right, row.line};
                row.text.resize(std::max(trimmedEnd(row.text).size(), frameEnd), ' ');
            }
            row.text.erase(0, row.text.find('|') + 1);
            row.isExact = isFrame;
            if (trimmed(row.text).ends_with('|') || barsIn(row) == 1)
                row.text.resize(row.text.rfind('|'));
        }
}

void dropArrows(std::vector<Row>& rows, std::optional<Exit>& exit) {
    static const Pattern arrow(R"((?i)^([^<]{3,}?)(>| +([-=]*>|<[-=]+|[→←]|\(?exit))([ a-z)]*)$)", 200);
    static const Pattern wayOut(R"((?i)^\W*$|exit|out|goal|escape|door|target|finish|red)");
    for (Row& row : rows) {
        if (rows.size() < 3 || row.text.find_first_of("<>\xe2iI") == std::string::npos)
            continue;
        if (const auto parts = arrow.partsOf(row.text); !parts.empty()) {
            // An arrow that points at its row may only bring a remark.
            if (wayOut.isIn(parts[4]) || !(holds(parts[2], '<') || holds(parts[2], "←")))
                exit = {Direction::Right, row.line};
            row.text = parts[1];
        }
    }
}

/// Copying often loses the indentation of the first line alone.
void alignFirstRow(std::vector<Row>& rows) {
    const auto indentOf = [](const Row& row) { return row.text.find_first_not_of(' '); };
    const auto isLikeLast = [&](const Row& row) {
        return indentOf(row) == indentOf(rows.back()) &&
               trimmed(row.text).size() == trimmed(rows[0].text).size();
    };
    if (rows.size() > 2 && indentOf(rows[0]) < indentOf(rows[1]) && rows[1].kind == Row::Kind::Marks &&
        std::all_of(rows.begin() + 1, rows.end(), isLikeLast))
        rows[0].text.insert(0, indentOf(rows[1]) - indentOf(rows[0]), ' ');
}

Fields spacedWords(const Row& row) {
    return wordsOf(trimmedEnd(row.text, " \t,;"), " \t", mostRows);
}

/// The rows laid over one another, if their marks are single characters that keep to every second column.
std::optional<Row> overlayOf(const std::vector<Row>& rows) {
    std::string overlay;
    for (const Row& row : rows) {
        const Fields cells = charactersIn(row.text, mostRows);
        overlay.resize(std::max(overlay.size(), cells.size()), ' ');
        for (std::size_t at = 0; at < cells.size(); ++at)
            overlay[at] = cells[at].empty() ? overlay[at] : 'x';
    }
    const std::string_view marks = trimmed(overlay);
    return marks.size() > 4 && !holds(marks, "xx") && !holds(marks, "  ")
               ? std::optional(Row{Row::Kind::Marks, overlay})
               : std::nullopt;
}

/// A row with a word in every column, if spaces set the cells apart rather than being cells.
std::optional<Row> fullSpacedRow(const std::vector<Row>& rows) {
    std::map<std::size_t, std::vector<const Row*>> byCount;
    std::size_t split = 0;
    bool anyLong = false;
    bool anyRepeats = false;
    bool anyEmptyMark = false;
    for (const Row& row : rows) {
        const Fields words = spacedWords(row);
        if (words.empty() || isRule(row))
            continue;
        byCount[words.size()].push_back(&row);
        split += std::size_t(words.size() > 1);
        for (const std::string_view word : words) {
            anyLong = anyLong || characterCount(word) > 1;
            anyRepeats = anyRepeats ||
                         (word.size() > 1 && word[0] == word[1] && !wholeNumber(word) && !hasWord(row.text));
            anyEmptyMark = anyEmptyMark || holds(".@0x_", word);
        }
    }
    auto usual = byCount.begin();
    std::size_t count = 0;
    for (auto group = byCount.begin(); group != byCount.end(); count += group++->second.size())
        if (group->second.size() >= std::min<std::size_t>(usual->second.size(), 2))
            usual = group;
    if (count == 0 || split * 2 < count || (anyRepeats && usual->second.size() + 1 < count))
        return std::nullopt;
    return usual->first > 2 || (usual->first == 2 && !anyLong && anyEmptyMark)
               ? std::optional(*usual->second.back())
               : std::nullopt;
}

/// The row's cells with a tab after each, if all its words begin or end where one of the full row's does.
std::optional<std::string> cellsInColumns(const Row& row, const Row& full) {
    const auto extent = [](std::string_view word, const Row& within) {
        const std::size_t start =
            characterCount(within.text.substr(0, std::size_t(word.data() - within.text.data())));
        return std::pair(start, start + characterCount(word));
    };
    const Fields words = spacedWords(row);
    std::string cells;
    auto word = words.begin();
    for (const std::string_view column : spacedWords(full)) {
        const auto [start, end] = extent(column, full);
        if (word != words.end() && (extent(*word, row).first == start || extent(*word, row).second == end))
            cells += *word++;
        else if (word == words.end() && characterCount(row.text) < end)
            break;
        cells += '\t';
    }
    return word == words.end() ? std::optional(cells) : std::nullopt;
}

/// The same with an empty cell in each gap that is wider than usual, if that fills the row.
std::optional<std::string> cellsAtGaps(const Row& row, const Row& full) {
    const Fields columns = spacedWords(full);
    const std::ptrdiff_t usualGap = holds(trimmed(full.text), "  ") ? 2 : 1;
    std::string cells;
    std::ptrdiff_t last = columns[0].data() - full.text.data() - usualGap;
    for (const std::string_view word : spacedWords(row)) {
        const std::ptrdiff_t start = word.data() - row.text.data();
        cells.append(start - last > usualGap ? "\t" : "").append(word).append("\t");
        last = start + std::ssize(word);
    }
    return std::ranges::count(cells, '\t') == std::ssize(columns) && !hasWord(row.text) ? std::optional(cells)
                                                                                        : std::nullopt;
}

/// A row with too few words has spaces for empty cells.
void placeEmptyCells(std::vector<Row>& rows, const Row& full) {
    const std::size_t width = spacedWords(full).size();
    const auto isFull = [&](const Row& row) {
        return spacedWords(row).size() >= width && !isRule(row) && !hasWord(row.text);
    };
    const auto isShort = [&](const Row& row) { return spacedWords(row).size() < width && !isRule(row); };
    if (width > 64 || std::ranges::none_of(rows, isShort))
        return;
    const auto cutsFullRows = [&](auto cellsOf) {
        return std::ranges::all_of(rows, [&](const Row& row) { return !isFull(row) || cellsOf(row, full); });
    };
    const bool areInColumns = cutsFullRows(cellsInColumns);
    // Among ragged or unevenly spaced rows a wide gap says nothing.
    const bool areRegular = cutsFullRows(cellsAtGaps) &&
                            std::ranges::count_if(rows, isShort) <= std::ranges::count_if(rows, isFull) + 1;
    for (Row& row : rows)
        if (isShort(row)) {
            std::string cells = cellsInColumns(row, full).value_or("");
            if (areRegular && (cells.empty() || !areInColumns))
                cells = cellsAtGaps(row, full).value_or(cells);
            if (holds(cells, "\t\t") || cells.starts_with('\t')) {
                row.text = cells.substr(0, cells.size() - 1);
                row.cut = Row::Cut::Separators;
            }
        }
}

/// Among Chinese marks, which are twice as wide as a space, two spaces may stand for one cell.
void halveDoubledSpaces(std::vector<Row>& rows) {
    const auto chinese =
        std::ranges::find_if(rows, [](const Row& row) { return std::ranges::none_of(row.text, isAscii); });
    const std::size_t width = chinese == rows.end() ? 0 : characterCount(chinese->text);
    for (Row& row : rows)
        if (width > 0 && characterCount(trimmedEnd(row.text)) > width)
            if (std::string halved = replaced(row.text, "  ", " "); characterCount(halved) == width)
                row.text = std::move(halved);
}

/// A rule is a row only if it is as wide as another.
void dropOddRules(std::vector<Row>& rows) {
    if (std::ranges::none_of(rows, isRule))
        return;
    std::set<std::size_t> widths;
    for (const Row& row : rows)
        if (const bool isOneWord = row.cut != Row::Cut::Separators && spacedWords(row).size() < 2;
            !isRule(row))
            widths.insert(isOneWord ? characterCount(trimmed(row.text)) : row.cells().size());
    std::erase_if(rows, [&](const Row& row) {
        return isRule(row) && !widths.contains(row.cut == Row::Cut::Characters ? trimmed(row.text).size()
                                                                               : row.cells().size());
    });
}

} // namespace

std::optional<Exit> dropDecoration(std::vector<Row>& rows) {
    std::optional<Exit> exit;
    dropRulers(rows);
    dropArrows(rows, exit);
    dropBars(rows, exit);
    alignFirstRow(rows);
    return exit;
}

void cutAlike(std::vector<Row>& rows) {
    const auto countOf = [&](auto test) {
        return std::ranges::count_if(rows, [&](const Row& row) { return test(trimmed(row.text, " \t,;")); });
    };
    const auto separated =
        countOf([](auto text) { return text.find_first_of(separators) != std::string_view::npos; });
    const auto marked = countOf([](auto text) { return !text.empty(); });
    const auto edged = std::ranges::count_if(rows, [](const Row& row) { return holds(row.text, ",,"); });
    const bool isSeparated = separated > 0 && (separated + edged) * 2 >= marked;
    // Where full-width spaces are the only spaces, they do all that plain ones would.
    if (countOf([](auto text) { return holds(text, ' '); }) == 0)
        for (Row& row : rows)
            row.text = replaced(row.text, wideSpace, " ");
    std::optional<Row> full = isSeparated ? std::nullopt : fullSpacedRow(rows);
    // Where spaces are the empty cells, no one row need be full.
    if (const std::optional<Row> all = isSeparated || rows.size() > 64 ? std::nullopt : overlayOf(rows);
        all && (!full || spacedWords(*all).size() > spacedWords(*full).size()))
        full = all;
    for (Row& row : rows)
        row.cut = isSeparated ? Row::Cut::Separators : full ? Row::Cut::Spaces : Row::Cut::Characters;
    if (full)
        placeEmptyCells(rows, *full);
    else
        halveDoubledSpaces(rows);
    dropOddRules(rows);
}

} // namespace bw
