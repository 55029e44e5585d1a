#include "core/sliding/io/cell_splitting.h"

#include "core/io/text.h"
#include "core/sliding/io/formats.h"

#include <algorithm>
#include <map>

namespace bw::sliding {
namespace {

using Words = std::vector<std::string_view>;

/// A row is cut off here, well past the limit that will refuse it.
constexpr std::size_t mostCells = 256;

std::size_t markedRowCount(std::span<const Row> rows) {
    return std::size_t(
        std::ranges::count_if(rows, [](const Row& row) { return !trimmed(row.text, " \t,;").empty(); }));
}

std::optional<char> separatorOf(std::span<const Row> rows) {
    for (const char separator : {',', ';', '|', '\t'}) {
        const std::string edges{' ', '\t', separator};
        const auto separated = std::size_t(std::ranges::count_if(
            rows, [&](const Row& row) { return holds(trimmed(row.text, edges), separator); }));
        if (separated > 0 && separated * 2 >= markedRowCount(rows))
            return separator;
    }
    return std::nullopt;
}

std::vector<std::string> fieldsOf(std::string_view text, char separator) {
    std::vector<std::string> fields;
    for (std::size_t at = 0; at <= text.size() && fields.size() < mostCells;) {
        const std::size_t end = std::min(text.find(separator, at), text.size());
        fields.emplace_back(trimmed(text.substr(at, end - at)));
        at = end + 1;
    }
    return fields;
}

std::vector<std::string> charactersAsCells(std::string_view text) {
    // A tab at either end is layout, and so is a comma after the row.
    std::vector<std::string> cells =
        charactersOf(trimmedEnd(trimmed(text, "\t"), ",;").substr(0, 4 * mostCells));
    cells.resize(std::min(cells.size(), mostCells));
    for (std::string& cell : cells)
        if (cell == " " || cell == "\t" || cell == wideSpace)
            cell.clear();
    return cells;
}

Words spacedWords(const Row& row) {
    return wordsOf(trimmedEnd(row.text, " \t,;"), " \t", mostCells);
}

/// A row with a word in every column, if spaces set the cells apart rather than being cells.
const Row* fullSpacedRow(std::span<const Row> rows) {
    std::map<std::size_t, std::vector<const Row*>> byCount;
    std::size_t split = 0;
    std::size_t longRuns = 0;
    bool anyEmptyMark = false;
    for (const Row& row : rows) {
        const Words words = spacedWords(row);
        byCount[words.size()].push_back(&row);
        split += std::size_t(words.size() > 1);
        longRuns += std::size_t(
            std::ranges::any_of(words, [](std::string_view word) { return characterCount(word) > 1; }));
        anyEmptyMark = anyEmptyMark || std::ranges::any_of(words, [](std::string_view word) {
                           return marksEmpty(word) || word == "0";
                       });
    }
    auto usual = byCount.begin();
    for (auto group = byCount.begin(); group != byCount.end(); ++group)
        if (group->second.size() >= std::min<std::size_t>(usual->second.size(), 2))
            usual = group;
    const bool spaced = usual->first > 2 || (usual->first == 2 && longRuns == 0 && anyEmptyMark);
    return spaced && split * 2 >= markedRowCount(rows) ? usual->second.back() : nullptr;
}

/// Where a word begins and ends in its row, in characters.
std::pair<std::size_t, std::size_t> extentOf(std::string_view word, const Row& row) {
    const std::size_t start = characterCount({row.text.data(), std::size_t(word.data() - row.text.data())});
    return {start, start + characterCount(word)};
}

/// A row with too few words may have spaces for empty cells, if its words line up with a full row's.
std::vector<std::string> wordsAsCells(const Row& row, const Row& full) {
    const Words words = spacedWords(row);
    const Words columns = spacedWords(full);
    if (words.size() >= columns.size())
        return {words.begin(), words.end()};
    std::vector<std::string> cells(columns.size());
    std::size_t column = 0;
    for (const std::string_view word : words) {
        const auto [start, end] = extentOf(word, row);
        while (column < columns.size() && extentOf(columns[column], full).first != start &&
               extentOf(columns[column], full).second != end)
            ++column;
        if (column == columns.size())
            return {words.begin(), words.end()};
        cells[column++] = word;
    }
    if (characterCount(row.text) < extentOf(columns.back(), full).second)
        cells.resize(column);
    return cells;
}

/// Where full-width spaces are the only spaces, they do all that plain ones would.
Paragraph withOneSortOfSpace(std::span<const Row> typed) {
    Paragraph rows(typed.begin(), typed.end());
    if (std::ranges::none_of(rows, [](const Row& row) { return holds(trimmed(row.text), ' '); }))
        for (Row& row : rows)
            row.text = replaced(row.text, wideSpace, " ");
    return rows;
}

/// Among Chinese marks, which are twice as wide as a space, two spaces may stand for one cell.
void halveDoubledSpaces(std::vector<TypedRow>& rows) {
    const auto full = std::ranges::find_if(
        rows, [](const TypedRow& row) { return std::ranges::none_of(row.source.text, isAscii); });
    for (TypedRow& row : rows)
        if (full != rows.end() && row.markedWidth() > full->cells.size())
            if (auto halved = charactersAsCells(replaced(row.source.text, "  ", " "));
                halved.size() == full->cells.size())
                row.cells = std::move(halved);
}

} // namespace

std::vector<TypedRow> splitIntoCells(std::span<const Row> typed) {
    const Paragraph rows = withOneSortOfSpace(typed);
    const std::optional<char> separator = separatorOf(rows);
    const Row* full = separator ? nullptr : fullSpacedRow(rows);
    std::vector<TypedRow> split;
    for (const Row& row : rows) {
        if (separator)
            split.push_back({row, fieldsOf(row.text, *separator)});
        else
            split.push_back({row, full ? wordsAsCells(row, *full) : charactersAsCells(row.text)});
    }
    if (!separator && !full)
        halveDoubledSpaces(split);
    return split;
}

} // namespace bw::sliding
