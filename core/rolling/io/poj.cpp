#include "core/file/text.h"
#include "core/rolling/io/formats.h"
#include "core/rolling/io/terrain.h"

#include <algorithm>
#include <limits>

namespace bw::rolling {
namespace {

constexpr std::string_view pojMarks = "#.EXO";

struct Header {
    std::size_t rows = 0;
    std::size_t columns = 0;

    bool closes() const { return rows == 0 && columns == 0; }
};

/// A line's marks alone: the judge's own readers skip spaces, and pasting adds more than that.
std::string bareMarks(std::string_view line) {
    std::string marks = upperCased(without(line, " \t\f\v,;\"'"));
    for (const std::string_view space : {std::string_view("\u00a0"), std::string_view("\ufeff"), wideSpace})
        marks = replaced(marks, space, "");
    return marks;
}

std::optional<Header> headerIn(std::string_view line) {
    constexpr std::string_view digits = "0123456789";
    if (line.empty() || line.front() == '#' || line.front() == '.' || !consistsOf(bareMarks(line), digits))
        return std::nullopt;
    const std::vector<std::string_view> numbers = wordsOf(line, " \t\f\v,;\"'\u00a0\ufeff\u3000", 3);
    if (numbers.size() != 2)
        return std::nullopt;
    constexpr std::size_t huge = std::numeric_limits<std::size_t>::max();
    return Header{wholeNumber(numbers[0]).value_or(huge), wholeNumber(numbers[1]).value_or(huge)};
}

bool isMostlyMap(std::string_view line) {
    const std::string marks = bareMarks(line);
    const auto known =
        std::size_t(std::ranges::count_if(marks, [](char mark) { return holds(pojMarks, mark); }));
    return known * 3 > marks.size() * 2;
}

/// Fills a level row by row. After the first fault it reads on, so that the map is there to be mended.
class MapBuilder {
public:
    explicit MapBuilder(Size size) { m_level->tiles = TileMap(size); }

    /// Passes over a blank line.
    void addRow(std::string_view line, int lineNumber) {
        const auto width = std::size_t(m_level->size().columns);
        m_line = lineNumber;
        if (line.size() == width && addExactRow(line))
            return;
        std::string marks = bareMarks(line);
        if (marks.empty())
            return;
        if (const std::size_t at = marks.find_first_not_of(pojMarks); at < width)
            fail(strangeMark(characterAt(marks, at), {m_rows, int(at)}, pojMarks), {m_rows, int(at)});
        else if (marks.size() != width)
            fail(phrase("row-length", "This row has %1 cells, but the header says %2.")
                     .with(characterCount(marks), width),
                 {m_rows, int(std::min(marks.size(), width - 1))});
        marks.resize(width, '#');
        std::ranges::replace_if(marks, [](char mark) { return !holds(pojMarks, mark); }, '#');
        addExactRow(marks);
    }

    int rowCount() const { return m_rows; }

    LevelPtr finish(Diagnostics& diagnostics) {
        diagnostics.insert(diagnostics.end(), m_faults.begin(), m_faults.end());
        return m_level;
    }

private:
    bool addExactRow(std::string_view marks) {
        const std::vector<int> others = m_level->tiles.setRow(m_rows, marks);
        const auto markIn = [&](int column) { return marks[std::size_t(column)]; };
        if (!std::ranges::all_of(others,
                                 [&](int column) { return markIn(column) == 'X' || markIn(column) == 'O'; }))
            return false;
        for (const int column : others) {
            m_level->tiles.set({m_rows, column}, Tile::Floor);
            if (markIn(column) == 'X')
                addStart({m_rows, column});
            else
                addGoal({m_rows, column});
        }
        ++m_rows;
        return true;
    }

    void addStart(Cell cell) {
        std::vector<Cell>& start = m_level->start;
        if (start.empty() || (start.size() == 1 && distance(start[0], cell) == 1))
            start.push_back(cell);
        else if (m_faults.empty())
            fail(phrase("scattered-start",
                        "The start must be one X or two side by side, but there is another at %1.")
                     .with(cell),
                 cell);
    }

    void addGoal(Cell cell) {
        if (m_level->goal.empty())
            m_level->goal = {cell};
        else if (m_faults.empty())
            fail(secondGoal(m_level->goal[0], cell), cell);
    }

    void fail(Message message, Cell cell) {
        if (m_faults.empty())
            m_faults.push_back(atLine(m_line, error(std::move(message), cell)));
    }

    std::shared_ptr<Level> m_level = std::make_shared<Level>();
    Diagnostics m_faults;
    int m_rows = 0;
    int m_line = 0;
};

/// Reads case after case, holding no more than one.
class CaseReader {
public:
    explicit CaseReader(TextInput& input) : m_input(input) {}

    std::optional<Entry> next(FileSummary& file) {
        while (!m_header) {
            const std::optional<std::string_view> line = m_input.nextLine();
            if (!line)
                return std::nullopt;
            m_header = headerIn(*line);
            if (!m_header && !m_lostTrack && isMostlyMap(*line)) {
                m_lostTrack = true;
                return entryFrom(m_input.lineNumber(), [](Entry&) -> LevelPtr {
                    refuse(phrase("no-header",
                                  "This row has no header above it with the numbers of rows and columns."));
                });
            }
        }
        const Header header = *std::exchange(m_header, std::nullopt);
        if (!header.closes())
            return entryFrom(m_input.lineNumber(),
                             [&](Entry& entry) { return readMap(header, entry.diagnostics); });
        m_closed = true;
        if (holds(m_input.pending(), 'X'))
            file.diagnostics.push_back(
                warningAt(m_input.lineNumber(),
                          phrase("after-terminator", "\"0 0\" ends the input; what follows is not read.")));
        return std::nullopt;
    }

    /// Whether the closing "0 0" has been read.
    bool isClosed() const { return m_closed; }

private:
    LevelPtr readMap(Header header, Diagnostics& diagnostics) {
        m_lostTrack = true;
        checkBoardSize(header.rows, header.columns, maxSide, 0);
        if (header.rows == 0 || header.columns == 0)
            refuse(phrase("empty-header", "A map needs at least one row and one column."));
        MapBuilder map({int(header.rows), int(header.columns)});
        while (map.rowCount() < int(header.rows)) {
            const std::optional<std::string_view> line = m_input.nextLine();
            m_header = line ? headerIn(*line) : std::nullopt;
            if (!line || m_header)
                refuse(phrase("too-few-rows", "The header says %1 rows, but there are only %2.")
                           .with(header.rows, map.rowCount()));
            map.addRow(*line, m_input.lineNumber());
        }
        LevelPtr level = map.finish(diagnostics);
        // Only what has already come is looked at: a pipe's case is answered without waiting for the next.
        std::string_view ahead = m_input.pending();
        m_lostTrack = holds(ahead, '\n') && isMostlyMap(takeLine(ahead));
        if (m_lostTrack)
            diagnostics.push_back(
                atLine(m_input.lineNumber() + 1,
                       error(phrase("too-many-rows", "The header says %1 rows, but there are more.")
                                 .with(header.rows))));
        return level;
    }

    TextInput& m_input;
    std::optional<Header> m_header;
    bool m_closed = false;
    bool m_lostTrack = false; ///< A fault has been told, and rows are passed over until the next header.
};

/// Streams the judge's own marks, and leaves a legend to the tokeniser.
class Poj final : public TerrainNotation {
public:
    Poj() : TerrainNotation(".#XOE") {}

    std::string_view key() const override { return "poj"; }
    Message name() const override { return phrase("format-poj", "POJ 3322"); }
    bool streams() const override { return true; }

    Resemblance resemblance(std::string_view text) const override {
        constexpr int mostTitleLines = 30;
        constexpr std::size_t mostRowsChecked = 12;
        const std::string head = without(text.substr(0, 4000), "\n");
        std::optional<Header> header;
        bool hasTitle = false;
        for (int line = 0; line < mostTitleLines && !header; ++line) {
            text = text.substr(std::min(text.find_first_not_of('\n'), text.size()));
            const std::string_view first = takeLine(text).substr(0, 200);
            header = headerIn(first);
            hasTitle |= !header && !bareMarks(first).empty();
        }
        if (!header) {
            const bool bareMap =
                holds(head, 'X') && holds(head, 'O') && consistsOf(bareMarks(head), pojMarks);
            return bareMap ? Resemblance::Strong : Resemblance::None;
        }

        // Text that only ends as the judge's does is not an input of no cases.
        if (header->closes() && hasTitle && !isMostlyMap(head))
            return Resemblance::None;

        const bool tooLarge = std::max(header->rows, header->columns) > std::size_t(maxSide);
        const std::size_t wanted = tooLarge ? 1 : std::clamp<std::size_t>(header->rows, 1, mostRowsChecked);
        std::size_t clean = 0;
        while (clean < wanted && !text.empty()) {
            const std::string marks = bareMarks(takeLine(text).substr(0, 200));
            if (!marks.empty() && !consistsOf(marks, pojMarks))
                return clean > 0 || isMostlyMap(marks) ? Resemblance::Strong : Resemblance::Faint;
            clean += std::size_t(!marks.empty());
        }
        return clean == wanted ? Resemblance::Certain : Resemblance::Strong;
    }

    void readTables(Tables& tables, FileSummary& file, const EntrySink& sink) const override {
        if (file.options.has("legend"))
            TerrainNotation::readTables(tables, file, sink);
    }

    void read(TextInput& input, FileSummary& file, const EntrySink& sink) const override {
        if (file.options.has("legend"))
            return TerrainNotation::read(input, file, sink);
        CaseReader cases(input);
        std::optional<Entry> entry = cases.next(file);
        if (!entry && !cases.isClosed())
            refuse(phrase("no-levels", "The input holds no level."));
        while (entry && sink(std::move(*entry)))
            entry = cases.next(file);
    }

    std::vector<const Mechanic*> mechanics() const override { return {&mechanic::fragileTiles}; }

    std::string write(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        checkStartIsBare(level, *this);
        std::vector<std::string> rows = level.tiles.rows();
        markAt(rows, level.goal[0]) = 'O';
        for (const Cell cell : level.start)
            markAt(rows, cell) = 'X';
        return std::to_string(level.size().rows) + ' ' + std::to_string(level.size().columns) + '\n' +
               joined(rows, "\n") + '\n';
    }

    std::string join(std::span<const std::string> levels) const override {
        return joined(levels, "") + "0 0\n";
    }
};

} // namespace

const Format& pojFormat() {
    static const Poj format;
    return format;
}

} // namespace bw::rolling
