#include "core/io/cutting.h"

#include "core/file/text.h"
#include "core/io/pattern.h"

#include <algorithm>
#include <map>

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

/// A bar before each row is a margin; with one after most of them too, it is a frame.
void dropBars(std::vector<Row>& rows, std::optional<Exit>& exit) {
    const auto hasBar = [](const Row& row) { return trimmed(row.text).starts_with('|'); };
    const auto isClosed = [&](const Row& row) {
        return hasBar(row) && std::ranges::count(row.text, '|') > 1;
    };
    const bool isFrame = std::ranges::count_if(rows, isClosed) > 1;
    if (isFrame ||
        std::ranges::any_of(rows, [](const Row& row) { return isRule(row) && holds(row.text, "+-"); })) {
        for (const Row* edge : {&rows.front(), &rows.back()})
            if (const std::string_view rule = trimmed(edge->text);
                isRule(*edge) && (holds(rule, "  ") || std::ranges::count(rule, ' ') == 1))
                exit = {edge == &rows.front() ? Direction::Up : Direction::Down};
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
            if (trimmed(row.text).ends_with('|') || std::ranges::count(row.text, '|') == 1)
                row.text.resize(row.text.rfind('|'));
        }
}

void dropArrows(std::vector<Row>& rows, std::optional<Exit>& exit) {
    static const Pattern arrow(R"((?i)^([^<]{3,}?)(>| +([-=]*>|<[-=]+|[→←]|\(?exit))[ a-z)]*$)", 200);
    for (Row& row : rows)
        if (const auto parts = arrow.partsOf(row.text); !parts.empty() && rows.size() > 2) {
            row.text = parts[1];
            exit = {Direction::Right, row.line};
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

/// A row with too few words has spaces for empty cells, if its words line up with a full row's.
void alignWith(Row& row, const Row& full, const Fields& columns) {
    const auto extent = [](std::string_view word, const Row& within) {
        const std::size_t start = characterCount(
            std::string_view(within.text).substr(0, std::size_t(word.data() - within.text.data())));
        return std::pair(start, start + characterCount(word));
    };
    const Fields words = spacedWords(row);
    if (words.size() >= columns.size() || columns.size() > 64 || isRule(row))
        return;
    std::string fields;
    auto word = words.begin();
    for (const std::string_view column : columns) {
        const auto [start, end] = extent(column, full);
        if (word != words.end() && (extent(*word, row).first == start || extent(*word, row).second == end))
            fields += *word++;
        else if (word == words.end() && characterCount(row.text) < end)
            break;
        fields += '\t';
    }
    if (word == words.end() && (holds(fields, "\t\t") || fields.starts_with('\t'))) {
        row.text = fields.substr(0, fields.size() - 1);
        row.cut = Row::Cut::Separators;
    }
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
    const std::optional<Row> full = isSeparated ? std::nullopt : fullSpacedRow(rows);
    const Fields columns = full ? spacedWords(*full) : Fields();
    // Among Chinese marks, which are twice as wide as a space, two spaces may stand for one cell.
    const auto chinese =
        std::ranges::find_if(rows, [](const Row& row) { return std::ranges::none_of(row.text, isAscii); });
    const std::size_t chineseWidth = chinese == rows.end() ? 0 : characterCount(chinese->text);
    for (Row& row : rows) {
        row.cut = isSeparated ? Row::Cut::Separators : full ? Row::Cut::Spaces : Row::Cut::Characters;
        if (full)
            alignWith(row, *full, columns);
        else if (chineseWidth > 0 && characterCount(trimmedEnd(row.text)) > chineseWidth)
            if (std::string halved = replaced(row.text, "  ", " "); characterCount(halved) == chineseWidth)
                row.text = std::move(halved);
    }
    // A rule is a row only if it is as wide as another.
    std::map<std::size_t, int> widths;
    if (std::ranges::any_of(rows, isRule))
        for (const Row& row : rows)
            widths[spacedWords(row).size() > 1 || isSeparated ? row.cells().size()
                                                              : characterCount(trimmed(row.text))] +=
                int(!isRule(row));
    std::erase_if(rows, [&](const Row& row) {
        return isRule(row) &&
               widths[full || isSeparated ? row.cells().size() : trimmed(row.text).size()] == 0;
    });
}

} // namespace bw
