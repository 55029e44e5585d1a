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
bool readsAsTitle(const SketchRow& line, std::span<const SketchRow> rows) {
    std::set<std::string_view> marks;
    std::set<Script> scripts;
    std::size_t width = 0;
    for (const SketchRow& row : rows) {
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
void dropBlankEdges(Sketch& sketch, std::size_t height) {
    std::vector<SketchRow>& rows = sketch.rows;
    while (rows.size() > height && rows.back().source.kind == Row::Kind::Blank)
        rows.pop_back();
    while (rows.size() > height && rows.front().source.kind == Row::Kind::Blank)
        rows.erase(rows.begin());
}

std::size_t typedHeight(const Sketch& sketch) {
    const auto isTyped = [](const SketchRow& row) { return row.source.kind != Row::Kind::Blank; };
    const auto first = std::ranges::find_if(sketch.rows, isTyped);
    const auto last = std::find_if(sketch.rows.rbegin(), sketch.rows.rend(), isTyped).base();
    return std::size_t(std::max<std::ptrdiff_t>(last - first, 1));
}

void settleRows(Sketch& start, Sketch* goal, Diagnostics& diagnostics) {
    if (goal && goal->rows.size() > 1 && readsAsTitle(goal->rows.front(), start.rows) &&
        goal->rows.size() >= start.rows.size())
        goal->rows.erase(goal->rows.begin());
    const std::size_t wanted = goal ? goal->rows.size() : std::size_t(classicSize.rows);
    if (start.rows.size() == wanted + 1 &&
        readsAsTitle(start.rows.front(), std::span(start.rows).subspan(1))) {
        const SketchRow& line = start.rows.front();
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
Frame extentOf(const Sketch& sketch, bool typed) {
    Frame frame{typed ? 0 : std::string::npos, 0};
    for (const SketchRow& row : sketch.rows)
        if (row.markedWidth() > 0) {
            frame.left = std::min(frame.left, row.indent());
            frame.right = std::max(frame.right, typed ? row.cells.size() : row.markedWidth());
        }
    frame.left = std::min(frame.left, frame.right);
    return frame;
}

bool anyCell(const Sketch& sketch, Frame frame, bool (*test)(std::string_view)) {
    return std::ranges::any_of(sketch.rows, [&](const SketchRow& row) {
        for (std::size_t column = frame.left; column < std::min(frame.right, row.cells.size()); ++column)
            if (test(row.cells[column]))
                return true;
        return false;
    });
}

bool isSpace(std::string_view mark) {
    return mark.empty();
}

bool isZero(std::string_view mark) {
    return mark == "0" || mark == "00";
}

/// Spaces beyond the outermost marks are layout, unless the board needs them: to be the classic one, or
/// to have an empty cell at all.
Frame frameOf(const Sketch& sketch, bool hasGoal) {
    const Frame marked = extentOf(sketch, false);
    const Frame typed = extentOf(sketch, true);
    if (anyCell(sketch, marked, marksEmpty))
        return marked;
    const auto classicWidth = std::size_t(classicSize.columns);
    if (!hasGoal && int(sketch.rows.size()) == classicSize.rows && marked.width() < classicWidth &&
        typed.right >= classicWidth) {
        const std::size_t right = std::max(marked.right, classicWidth);
        return {right - classicWidth, right};
    }
    const bool quoted = sketch.rows[0].source.kind == Row::Kind::Quoted;
    const bool full = !anyCell(sketch, marked, isSpace) && !anyCell(sketch, marked, isZero);
    return quoted || (full && hasGoal) ? typed : marked;
}

Marks marksIn(const Sketch& sketch, Frame frame, bool zeroIsEmpty, Diagnostics& diagnostics) {
    Marks marks({int(sketch.rows.size()), int(frame.width())});
    for (std::size_t i = 0; i < sketch.rows.size(); ++i) {
        const SketchRow& row = sketch.rows[i];
        if (row.cells.size() < frame.right && row.markedWidth() > 0)
            diagnostics.push_back(
                shortRowWarning(row.source.line, row.cells.size() - frame.left, frame.width()));
        for (std::size_t column = frame.left; column < std::min(frame.right, row.cells.size()); ++column)
            if (const std::string& mark = row.cells[column];
                !marksEmpty(mark) && (!zeroIsEmpty || !isZero(mark)))
                marks[{int(i), int(column - frame.left)}] = mark;
    }
    return marks;
}

} // namespace

FramedGrids frameGrids(Sketch& start, Sketch* goal, Diagnostics& diagnostics) {
    settleRows(start, goal, diagnostics);
    Frame frame = frameOf(start, goal != nullptr);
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

    const bool zeroIsEmpty = !anyCell(start, frame, marksEmpty) && !anyCell(start, frame, isSpace);
    FramedGrids grids{marksIn(start, frame, zeroIsEmpty, diagnostics), std::nullopt};
    if (goal)
        grids.goal = marksIn(*goal, goalFrame, zeroIsEmpty || !anyCell(start, frame, isZero), diagnostics);
    return grids;
}

} // namespace bw::sliding
