#include "core/io/boards.h"

#include "core/file/json_writer.h"
#include "core/file/refusal.h"
#include "core/file/text.h"
#include "core/io/pattern.h"

#include <algorithm>
#include <cmath>

namespace bw {
namespace {

constexpr std::size_t longestTitle = 400;
constexpr std::size_t mostHeadings = 4;
constexpr std::size_t longestFlatBoard = 8192;

/// One way to cut a line: a board's marks, and the fields on either side of them.
struct Folding {
    Fields marks;
    std::span<const std::string_view> before;
    std::span<const std::string_view> after;
    std::size_t width = 0; ///< If the line shows where its rows end.
};

/// Rows of one length, side by side.
Folding ofParts(const Fields& parts) {
    Folding folding;
    for (const std::string_view part : parts) {
        const Fields marks = charactersIn(part);
        if (marks.size() != characterCount(parts[0]))
            return {};
        folding.marks.insert(folding.marks.end(), marks.begin(), marks.end());
        folding.width = marks.size();
    }
    return folding;
}

std::vector<Folding> foldingsOf(const Row& row, const Fields& words) {
    const std::span all(words);
    std::vector<Folding> ways{{row.fields()}, {words}};
    // A list may number its boards, and give words or figures after them.
    const bool isNumbered = words.size() > 4 && wholeNumber(trimmedEnd(words[0], ".)"));
    const auto isFigure = [&](std::string_view word) { return wholeNumber(word) > words.size(); };
    for (std::size_t extra = 0; extra < std::min<std::size_t>(words.size(), 5); ++extra) {
        const auto after = all.last(extra);
        const bool areWords = extra > 0 && characterCount(after[0]) > 1 && !wholeNumber(after[0]);
        if (areWords)
            ways.push_back({{all.begin(), after.begin()}, {}, after});
        if (isNumbered && (extra == 0 || areWords || std::ranges::any_of(after, isFigure)))
            ways.push_back({{all.begin() + 1, after.begin()}, all.first(1), after});
    }
    for (std::size_t at = 0; at < words.size() && words.size() < 16; ++at)
        ways.push_back({charactersIn(words[at]), all.first(at), all.subspan(at + 1)});
    ways.push_back(ofParts(words));
    ways.push_back(ofParts(wordsOf(row.text, "|")));
    if (row.kind == Row::Kind::Marks)
        for (const std::string_view text : {std::string_view(row.text), trimmed(row.text)})
            ways.push_back({charactersIn(text)});
    return ways;
}

std::optional<std::size_t> numberIn(std::string_view heading) {
    static const Pattern number(R"(\d+)");
    const std::vector<std::string> found = number.partsOf(heading);
    return found.empty() ? std::nullopt : wholeNumber(found[0]);
}

} // namespace

std::optional<Size> Board::statedSize() const {
    const std::vector<int> numbers = header.empty() ? std::vector<int>() : header.back().numbers();
    return numbers.empty() ? std::nullopt : std::optional(Size{numbers.front(), numbers.back()});
}

void Board::takeTitleRow(Entry& entry) {
    if (!std::exchange(mayBeginWithTitle, false))
        return;
    title = titleIn(rows[0]);
    entry.diagnostics.push_back(
        warningAt(line(), phrase("line-is-title", "This line is taken as the title, not as a row.")));
    rows.erase(rows.begin());
}

Size squareOf(int cells) {
    const int side = int(std::sqrt(cells));
    return {side, side};
}

Board* Boards::peek(std::size_t ahead) {
    while (m_found.size() <= ahead)
        if (const Table* table = m_tables ? m_tables->next() : nullptr)
            add(*table);
        else
            return nullptr;
    return &m_found[ahead];
}

Board Boards::take() {
    Board board = std::move(*peek());
    m_found.pop_front();
    for (const Row& row : board.rows)
        m_source.push_back(row.text);
    return board;
}

std::deque<Board>& Boards::all() {
    peek(SIZE_MAX);
    return m_found;
}

void Boards::readEach(const EntrySink& sink, const ReadOptions& options,
                      const std::function<std::shared_ptr<Level>(Board&, Entry&)>& make) {
    while (peek()) {
        m_source.clear();
        ++m_levels;
        Board board = take();
        Entry entry = entryFrom(board.line(), [&](Entry& made) {
            std::shared_ptr<Level> level = make(board, made);
            level->annotations.description.title = board.title;
            return level;
        });
        peek(); // A remark may stand below the level.
        weighWords(board, entry, options);
        entry.guesswork.firstRow = excerpt(m_source[0]);
        if (!entry.level && entry.guesswork.resemblance != Resemblance::None) {
            entry.title = board.title;
            entry.original = json::list(json::each(m_source, json::text));
        }
        if (!sink(std::move(entry)))
            return;
        if (m_unexplained)
            refuseUnexplained(*m_unexplained);
    }
    if (m_count && std::size_t(m_count->numbers()[0]) != m_levels)
        refuseUnexplained(*m_count);
    // Captions that stand below their boards have been taken for the headings of the next.
    if (m_firstCaption == Caption::Goal && m_next.caption == Caption::Start)
        refuseUnexplained(m_next.headings.back());
    for (const Row& row : m_next.header)
        if (!m_allowsTerminator || row.numbers() != std::vector{0, 0})
            refuseUnexplained(row);
}

/// Words change nothing, so a level must not go against those above it, or below it if it is the last.
void Boards::weighWords(const Board& board, Entry& entry, const ReadOptions& options) {
    for (const std::string& remark : std::exchange(m_remarks, {}))
        entry.assume(phrase("assumed-remark", "The line \"%1\" is taken as a remark, and changes nothing.")
                         .with(remark));
    if (!entry.level || entry.guesswork.assumptions.empty())
        return;
    const Size size = entry.level->size();
    const ReadOptions& settled = entry.guesswork.settled;
    for (const std::vector<Row>& lines : {board.headings, peek() ? std::vector<Row>() : m_next.headings})
        for (const Row& line : lines)
            for (const ReadOptions stated = statementIn(titleIn(line));
                 const auto& [name, value] : stated.values()) {
                const bool differs =
                    name == "size"   ? sizeOf(value) != size && sizeOf(value) != Size{size.columns, size.rows}
                    : name == "exit" ? !board.exit
                                     : settled.has(name) && upperCased(settled[name]) != upperCased(value);
                if (!differs || options.has(name))
                    continue;
                doubt(entry, options,
                      phrase("line-differs", "The line \"%1\" differs from what would be assumed.")
                          .with(excerpt(titleIn(line))),
                      name == "exit" ? ReadOptions() : stated);
            }
}

void Boards::add(const Table& table) {
    static const Pattern answer(R"((?i)(output|answer)\W*\d*\W*$|[输輸]出|答案)"); // As in a judge's sample.
    if (table.kind == Table::Kind::Numbers) {
        if (std::optional<Board> board = table.rows[0].text.size() > 8 ? folded(table.rows[0]) : std::nullopt)
            return push(std::move(*board));
        if (!m_next.headings.empty() && answer.isIn(m_next.headings.back().text) &&
            m_levels + m_found.size() > 0)
            return m_next.headings.clear();
        m_next.header.push_back(table.rows[0]);
        m_statedSize = *m_next.statedSize();
        return;
    }
    std::vector<std::optional<Board>> flat;
    std::size_t count = 0;
    // If the first rows are no boards, the table is one.
    for (std::size_t i = 0;
         i < table.rows.size() && (i < 3 || count > 0) && (!m_flat.standsAlone || table.rows.size() == 1);
         ++i)
        count += std::size_t(flat.emplace_back(folded(table.rows[i])).has_value());
    if (table.kind == Table::Kind::Marks && count * 2 < table.rows.size())
        return push({table});
    for (std::size_t i = 0; i < flat.size(); ++i) {
        const Row& row = table.rows[i];
        if (flat[i])
            push(std::move(*flat[i]));
        else if (table.kind == Table::Kind::Words || isLoneWords(row))
            addHeading(row);
        else if (row.kind != Row::Kind::Blank)
            push({{Table::Kind::Marks, {row}, row.cells().size()}});
    }
}

void Boards::addHeading(const Row& row) {
    m_next.isHeadedAsGoal = announcesGoal(row.text) && statementIn(row.text).values().empty();
    m_next.caption = captionOf(row.text);
    if (row.kind == Row::Kind::Words && soundsLikeRule(row.text) && m_remarks.size() < mostHeadings)
        m_remarks.push_back(excerpt(titleIn(row)));
    m_next.number = m_next.number ? m_next.number : numberIn(row.text);
    if (row.kind != Row::Kind::Name && row.text.size() <= longestTitle)
        m_next.title = titleIn(row);
    if (m_next.headings.size() == mostHeadings)
        m_next.headings.erase(m_next.headings.begin());
    m_next.headings.push_back(row);
}

void Boards::push(Board board) {
    std::vector<std::string> words;
    for (const auto* fields : {&board.before, &board.after})
        std::ranges::copy_if(*fields, std::back_inserter(words),
                             [](std::string_view word) { return !wholeNumber(trimmedEnd(word, ".)")); });
    const bool isLink = !words.empty() && holds(board.rows[0].typed, "://");
    board.title = words.empty() || isLink ? m_next.title : excerpt(joined(words, " "));
    board.isHeadedAsGoal = m_next.isHeadedAsGoal || (!board.before.empty() && announcesGoal(board.before[0]));
    board.caption = board.before.empty() ? m_next.caption : captionOf(board.before[0]);
    m_firstCaption = m_firstCaption == Caption::None ? board.caption : m_firstCaption;
    board.number = board.before.empty() ? m_next.number : numberIn(joined(board.before, " "));
    board.headings = std::move(m_next.headings);
    board.header = std::exchange(m_next, {}).header;
    m_found.push_back(std::move(board));
}

std::optional<Board> Boards::folded(const Row& row) const {
    if (!m_flat.isBoard || row.text.size() > longestFlatBoard ||
        (row.kind != Row::Kind::Marks && row.kind != Row::Kind::Words))
        return std::nullopt;
    const Fields words = wordsOf(row.text, holds(row.text, "://") ? " \t,;:|/<>#=" : " \t,;:|/=", mostRows);
    for (const Folding& way : foldingsOf(row, words)) {
        const std::size_t count = way.marks.size();
        const Size size = m_statedSize.area() == count ? m_statedSize : m_flat.sizeFor(int(count));
        const bool fits =
            count > 0 && size.area() == count && (way.width < 2 || int(way.width) == size.columns);
        const bool isWholeLine = way.before.empty() && way.after.empty();
        if (!fits || (m_flat.standsAlone && !isWholeLine) || !m_flat.isBoard(way.marks, size))
            continue;
        Board board{foldedTable(way.marks, std::size_t(size.columns), row)};
        board.isFlat = true;
        board.before.assign(way.before.begin(), way.before.end());
        board.after.assign(way.after.begin(), way.after.end());
        return board;
    }
    return std::nullopt;
}

void Boards::explainHeader(const Board& board, Size size, std::span<const std::size_t> counts) {
    for (const Row& row : board.header) {
        const std::vector<int> numbers = row.numbers();
        const Size stated{numbers.front(), numbers.back()};
        const auto number = numbers.size() == 1 ? std::optional<std::size_t>(numbers[0]) : std::nullopt;
        if (stated == size || stated == Size{size.columns, size.rows} || number == m_levels ||
            std::ranges::count(counts, number) != 0)
            continue;
        if (&row == &board.header.back() && stated.columns == size.columns)
            refuse(phrase("other-size", "The size is given as %1×%2, but the board is %3×%4.")
                       .with(stated.rows, stated.columns, size.rows, size.columns),
                   row.line);
        std::optional<Row>& left = number && m_levels == 1 && !m_count ? m_count : m_unexplained;
        left = left.value_or(row);
    }
}

std::vector<MarkCount> tallyOf(const Table& table) {
    constexpr std::size_t mostMarks = 64;
    const std::size_t indent =
        table.rows[0].cut == Row::Cut::Characters && !table.rows[0].isExact ? table.indent() : 0;
    std::vector<MarkCount> tally;
    for (const Row& row : table.rows) {
        Fields cells = row.cells();
        cells.resize(row.cut == Row::Cut::Characters ? table.width : std::min(table.width, cells.size()));
        for (const std::string_view mark : std::span(cells).subspan(std::min(indent, cells.size())))
            if (const auto known = std::ranges::find(tally, mark, &MarkCount::mark); known != tally.end())
                ++known->count;
            else if (tally.size() < mostMarks && characterCount(mark) < 7 && canBeNamed(mark))
                tally.push_back({std::string(mark), 1});
            else
                return {};
    }
    return tally;
}

std::string titleIn(const Row& row) {
    std::string_view title = trimmed(row.typed.empty() ? row.text : row.typed, " \t,;:");
    return std::string(title.substr(title.starts_with("> ") ? 2 : 0));
}

void refuseUnexplained(const Row& row) {
    refuse(phrase("unexplained-line", "The text fits no format: no reading explains the line \"%1\".")
               .with(excerpt(replaced(trimmed(row.text), "\t", " "))),
           row.line);
}

Diagnostic shortRowWarning(int line, std::size_t cells, std::size_t width) {
    return warningAt(line,
                     phrase("short-row-padded", "This row has %1 cells, not %2; the rest are taken as empty.")
                         .with(cells, width));
}

} // namespace bw
