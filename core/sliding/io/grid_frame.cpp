#include "core/sliding/io/grid_frame.h"

#include "core/io/text.h"
#include "core/sliding/io/formats.h"

#include <algorithm>
#include <set>

namespace bw::sliding {
namespace {

/// The typed columns that are the board's.
struct Frame {
    std::size_t left = 0;
    std::size_t right = 0;

    std::size_t width() const { return right - left; }
};

enum class Script : std::uint8_t { Digit, Upper, Lower, Chinese, Other };

Script scriptOf(const std::string& mark) {
    const auto first = char32_t(mark.front());
    if (!isAscii(mark.front()))
        return Script::Chinese;
    if (isLetter(first))
        return isUpper(first) ? Script::Upper : Script::Lower;
    return isDigit(first) ? Script::Digit : Script::Other;
}

/// Whether a line that is no wider than the grid still reads as words: most of its marks are not the grid's,
/// and it is short, in another script or in Chinese.
bool readsAsTitle(const TypedRow& line, std::span<const TypedRow> rows) {
    std::set<std::string_view> marks;
    std::set<Script> scripts;
    std::size_t width = 0;
    for (const TypedRow& row : rows) {
        width = std::max(width, row.markedWidth());
        for (const std::string& mark : row.cells)
            if (!mark.empty() && marks.insert(mark).second)
                scripts.insert(scriptOf(mark));
    }
    std::size_t known = 0;
    std::size_t unknown = 0;
    bool wordLike = line.markedWidth() < width;
    for (const std::string& mark : line.cells)
        if (!mark.empty()) {
            ++(marks.contains(mark) || marksEmpty(mark) ? known : unknown);
            wordLike = wordLike || (!marksEmpty(mark) &&
                                    (scriptOf(mark) == Script::Chinese || !scripts.contains(scriptOf(mark))));
        }
    return wordLike && unknown > 0 && unknown >= known;
}

/// Blank lines round a grid are rows only as far as its height needs them.
void dropBlankEdges(TypedGrid& grid, std::size_t height) {
    std::vector<TypedRow>& rows = grid.rows;
    while (rows.size() > height && rows.back().source.kind == Row::Kind::Blank)
        rows.pop_back();
    while (rows.size() > height && rows.front().source.kind == Row::Kind::Blank)
        rows.erase(rows.begin());
}

std::size_t typedHeight(const TypedGrid& grid) {
    const auto isTyped = [](const TypedRow& row) { return row.source.kind != Row::Kind::Blank; };
    const auto first = std::ranges::find_if(grid.rows, isTyped);
    const auto last = std::find_if(grid.rows.rbegin(), grid.rows.rend(), isTyped).base();
    return std::size_t(std::max<std::ptrdiff_t>(last - first, 1));
}

void settleRows(TypedGrid& start, TypedGrid* goal, int usualRows, Diagnostics& diagnostics) {
    if (goal && goal->rows.size() > 1 && readsAsTitle(goal->rows.front(), start.rows) &&
        goal->rows.size() >= start.rows.size())
        goal->rows.erase(goal->rows.begin());
    const std::size_t wanted = goal ? goal->rows.size() : std::size_t(usualRows);
    if (start.rows.size() == wanted + 1 &&
        readsAsTitle(start.rows.front(), std::span(start.rows).subspan(1))) {
        const TypedRow& line = start.rows.front();
        start.title = trimmed(line.source.text, " \t,;:");
        if (line.markedWidth() == start.rows[1].markedWidth())
            diagnostics.push_back(warningAt(
                line.source.line, phrase("line-is-title", "This line is taken as the title, not as a row.")));
        start.rows.erase(start.rows.begin());
    }
    const std::size_t height = goal ? std::max(typedHeight(start), typedHeight(*goal)) : wanted;
    dropBlankEdges(start, height);
    if (goal)
        dropBlankEdges(*goal, height);
}

/// Of the marks, or with `typed` of everything typed, spaces too.
Frame extentOf(const TypedGrid& grid, bool typed) {
    Frame frame{typed ? 0 : std::string::npos, 0};
    for (const TypedRow& row : grid.rows)
        if (row.markedWidth() > 0) {
            frame.left = std::min(frame.left, row.indent());
            frame.right = std::max(frame.right, typed ? row.cells.size() : row.markedWidth());
        }
    frame.left = std::min(frame.left, frame.right);
    return frame;
}

bool anyCell(const TypedGrid& grid, Frame frame, const std::function<bool(std::string_view)>& test) {
    return std::ranges::any_of(grid.rows, [&](const TypedRow& row) {
        for (std::size_t column = frame.left; column < std::min(frame.right, row.cells.size()); ++column)
            if (test(row.cells[column]))
                return true;
        return false;
    });
}

bool isSpace(std::string_view mark) {
    return mark.empty();
}

/// The first of the legend's spare empty marks that the grid has, or "".
std::string spareEmptyIn(const TypedGrid& grid, Frame frame, const Legend& legend) {
    for (const std::string& spare : legend.spareEmpties)
        if (anyCell(grid, frame, [&](std::string_view mark) { return mark == spare; }))
            return spare;
    return {};
}

/// Spaces beyond the outermost marks are layout, unless the board needs them: to have the usual size, or
/// to have an empty cell at all.
Frame frameOf(const TypedGrid& grid, bool hasGoal, const Legend& legend) {
    const Frame marked = extentOf(grid, false);
    const Frame typed = extentOf(grid, true);
    if (anyCell(grid, marked, marksEmpty))
        return marked;
    const auto usualWidth = std::size_t(legend.usualSize.columns);
    if (!hasGoal && int(grid.rows.size()) == legend.usualSize.rows && marked.width() < usualWidth &&
        typed.right >= usualWidth) {
        const std::size_t right = std::max(marked.right, usualWidth);
        return {right - usualWidth, right};
    }
    const bool quoted = grid.rows[0].source.kind == Row::Kind::Quoted;
    const bool full = !anyCell(grid, marked, isSpace) && spareEmptyIn(grid, marked, legend).empty();
    return quoted || (full && hasGoal) ? typed : marked;
}

Marks marksIn(const TypedGrid& grid, Frame frame, const Legend& legend, const std::string& emptyMark,
              Diagnostics& diagnostics) {
    Marks marks({int(grid.rows.size()), int(frame.width())});
    for (std::size_t i = 0; i < grid.rows.size(); ++i) {
        const TypedRow& row = grid.rows[i];
        if (row.cells.size() < frame.right && row.markedWidth() > 0)
            diagnostics.push_back(
                shortRowWarning(row.source.line, row.cells.size() - frame.left, frame.width()));
        for (std::size_t column = frame.left; column < std::min(frame.right, row.cells.size()); ++column)
            if (const std::string& mark = row.cells[column]; !marksEmpty(mark) && mark != emptyMark)
                marks[{int(i), int(column - frame.left)}] =
                    legend.aliases.contains(mark) ? legend.aliases.at(mark) : mark;
    }
    return marks;
}

} // namespace

FramedGrids frameGrids(TypedGrid& start, TypedGrid* goal, const Legend& legend, const std::string& emptyMark,
                       Entry& entry) {
    Diagnostics& diagnostics = entry.diagnostics;
    diagnostics = start.remarks;
    if (goal)
        diagnostics.insert(diagnostics.end(), goal->remarks.begin(), goal->remarks.end());
    settleRows(start, goal, legend.usualSize.rows, diagnostics);
    Frame frame = frameOf(start, goal != nullptr, legend);
    Frame goalFrame;
    if (goal) {
        // A goal with an empty mark of its own shows its whole width; one with spaces lines up with the
        // start.
        goalFrame = extentOf(*goal, false);
        const bool showsWidth = anyCell(*goal, goalFrame, marksEmpty);
        if (!anyCell(start, frame, marksEmpty) && (!showsWidth || goalFrame.width() != frame.width()) &&
            goalFrame.width() > 0)
            frame = {std::min(frame.left, goalFrame.left), std::max(frame.right, goalFrame.right)};
        if (!showsWidth && goalFrame.width() < frame.width() && goalFrame.left >= frame.left &&
            goalFrame.right <= frame.right)
            goalFrame = frame;
    }
    if (frame.width() == 0)
        refuse(phrase("blank-grid", "The grid has nothing but spaces."));
    checkBoardSize(start.rows.size(), frame.width(), maxSide, 0);
    if (goal && (goal->rows.size() != start.rows.size() || goalFrame.width() != frame.width()))
        refuse(
            phrase("goal-grid-size", "The second grid is the goal, but it is %1×%2 and the first is %3×%4.")
                .with(goal->rows.size(), goalFrame.width(), start.rows.size(), frame.width()),
            goal->rows[0].source.line);

    std::string empty = emptyMark;
    if (empty.empty() && !anyCell(start, frame, marksEmpty) && !anyCell(start, frame, isSpace))
        if (empty = spareEmptyIn(start, frame, legend); !empty.empty())
            assumeEmpty(entry, empty);
    FramedGrids grids{marksIn(start, frame, legend, empty, diagnostics)};
    if (!goal)
        return grids;
    // The goal may have an empty mark of its own, if that is no piece of the start.
    if (const std::string own = spareEmptyIn(*goal, goalFrame, legend);
        empty.empty() && !cellsByMark(grids.start).contains(own))
        empty = own;
    grids.goal = marksIn(*goal, goalFrame, legend, empty, diagnostics);
    for (const TypedRow& row : goal->rows)
        grids.goalLines.push_back(row.source.line);
    return grids;
}

std::map<std::string, std::vector<Cell>> cellsByMark(const Marks& marks) {
    std::map<std::string, std::vector<Cell>> cells;
    forEachCell(marks.size(), [&](Cell cell) { cells[marks[cell]].push_back(cell); });
    return cells;
}

void assumeEmpty(Entry& entry, const std::string& mark) {
    entry.guesswork.settled.empty = mark;
    entry.guesswork.assumptions.push_back(
        phrase("assumed-empty", "\"%1\" is taken as an empty cell.").with(mark));
}

} // namespace bw::sliding
