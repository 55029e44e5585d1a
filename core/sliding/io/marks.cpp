#include "core/sliding/io/marks.h"

#include "core/file/text.h"

#include <algorithm>

namespace bw::sliding {
namespace {

/// In the order of Role.
constexpr auto roleNames =
    std::to_array<std::string_view>({"piece", "target", "empty", "wall", "gate", "exit", "exit-gate"});
/// In a grid with no empty cell by its legend, one of these is it.
constexpr auto spareEmpties = std::to_array<std::string_view>({"-1", "0", "00", "_", "-", "○", "〇", "·"});

/// Some of the rows and columns typed.
struct Box {
    Cell first{INT32_MAX, INT32_MAX};
    Cell end;

    Size size() const { return {std::max(end.row - first.row, 0), std::max(end.column - first.column, 0)}; }
    void add(const Box& other) {
        first = {std::min(first.row, other.first.row), std::min(first.column, other.first.column)};
        end = {std::max(end.row, other.end.row), std::max(end.column, other.end.column)};
    }
    /// Down and to the right first, and never beyond `typed`.
    void grow(Size wanted, const Box& typed) {
        for (const auto& [part, length] :
             {std::pair(&Cell::row, wanted.rows), {&Cell::column, wanted.columns}})
            if (end.*part - first.*part < length && typed.end.*part >= length) {
                end.*part = std::min(first.*part + length, typed.end.*part);
                first.*part = end.*part - length;
            }
    }
};

/// Round the marks, or with `hasSpaces` round all that is typed.
Box boxOf(const Board& board, bool hasSpaces = false) {
    checkBoardSize(std::ranges::count(board.rows, Row::Kind::Marks, &Row::kind) > maxSide ? board.rows.size()
                                                                                          : 0,
                   board.rows.size() > maxSide ? board.width : 0, maxSide, 0);
    Box box;
    Cell cell;
    for (const Row& row : board.rows) {
        for (const std::string_view mark : row.cells()) {
            if (hasSpaces || !mark.empty())
                box.add({cell, cell + Cell{1, 1}});
            ++cell.column;
        }
        cell = {cell.row + 1, 0};
    }
    return box;
}

Marks marksIn(const Board& board, const Box& box) {
    const Size size = box.size();
    if (size.area() == 0)
        refuse(phrase("blank-grid", "The grid has nothing but spaces."));
    checkBoardSize(std::size_t(size.rows), std::size_t(size.columns), maxSide, 0);
    Marks marks(size);
    for (int row = box.first.row; row < std::min(box.end.row, int(board.rows.size())); ++row) {
        const Fields cells = board.rows[std::size_t(row)].cells();
        for (int column = box.first.column; column < std::min(box.end.column, int(cells.size())); ++column)
            marks[Cell{row, column} - box.first] = cells[std::size_t(column)];
    }
    return marks;
}

/// Whether something other than a space marks an empty cell, so that the grid shows its own extent.
bool isDotted(const Marks& marks, const Legend& legend) {
    return std::ranges::any_of(cellsWith(marks, legend, Role::Empty),
                               [&](Cell cell) { return !marks[cell].empty(); });
}

void settleEmpty(const Marks& marks, const Marks& pieces, Legend& legend, Entry& entry) {
    for (const std::string_view spare : spareEmpties)
        if (const std::string mark(spare); cellsWith(marks, legend, Role::Empty).empty() &&
                                           marks.contains(mark) && !legend.contains(mark) &&
                                           !pieces.contains(mark))
            assumeRole(legend, mark, Role::Empty, entry);
}

/// Spaces and short rows are empty cells only where nothing else marks those.
void checkSpaces(const Board& board, const Box& box, const MarkedGrids& grids, Entry& entry) {
    const bool isAmbiguous = isDotted(grids.start, grids.legend);
    for (int at = box.first.row; at < std::min(box.end.row, int(board.rows.size())); ++at) {
        const Row& row = board.rows[std::size_t(at)];
        const Fields cells = row.cells();
        const int width = std::min(int(cells.size()), box.end.column) - box.first.column;
        const bool isShort = width < box.size().columns;
        if (isAmbiguous && (isShort || std::count(cells.begin() + box.first.column,
                                                  cells.begin() + box.end.column, "") > 0)) {
            entry.advice.choices = {{{"legend", "space=wall"}}, {{"legend", "space=empty"}}};
            refuse(phrase("space-or-wall", "This row is shorter than others, or has spaces among its marks. "
                                           "What it lacks could be walls, empty cells or a slip."),
                   row.line);
        }
        if (isShort && width > 0)
            entry.diagnostics.push_back(
                shortRowWarning(row.line, std::size_t(width), std::size_t(box.size().columns)));
    }
}

} // namespace

Role roleOf(const Legend& legend, std::string_view mark) {
    const auto role = legend.find(mark);
    const auto name = std::ranges::find(roleNames, role == legend.end() ? std::string_view() : role->second);
    return name == roleNames.end() ? Role::Piece : Role(name - roleNames.begin());
}

std::optional<Size> shapeOf(const Legend& legend, std::string_view mark) {
    const auto role = legend.find(mark);
    return role == legend.end() || !isDigit(char32_t(role->second[0])) ? std::nullopt : sizeOf(role->second);
}

std::vector<Cell> cellsWith(const Marks& marks, const Legend& legend, Role role) {
    std::vector<Cell> cells;
    forEachCell(marks.size(), [&](Cell cell) {
        if (roleOf(legend, marks[cell]) == role)
            cells.push_back(cell);
    });
    return cells;
}

std::map<std::string, std::vector<Cell>> cellsByMark(const Marks& marks) {
    std::map<std::string, std::vector<Cell>> cells;
    forEachCell(marks.size(), [&](Cell cell) { cells[marks[cell]].push_back(cell); });
    return cells;
}

Legend toldLegend(std::string_view usual, const ReadOptions& options) {
    Legend legend = legendOf(options["legend"]);
    Legend others = legendOf(usual);
    if (const std::string target = toldTarget(options); !target.empty()) {
        std::erase_if(others, [](const auto& mark) { return mark.second == "target"; });
        legend.emplace(target, "target");
    }
    legend.merge(others);
    return legend;
}

std::string toldTarget(const ReadOptions& options) {
    for (const auto& [mark, role] : legendOf(options["legend"]))
        if (role == "target")
            return mark;
    return std::string(options["target"]);
}

ReadOption slidingLegendOption(bool hasGround) {
    ReadOption option = legendOption({{"empty", phrase("role-empty", "Empty")},
                                      {"wall", phrase("role-wall", "Wall")},
                                      {"target", phrase("role-target", "Target")},
                                      {"piece", phrase("role-piece", "Piece")}});
    for (const Size size : {Size{1, 1}, {1, 2}, {2, 1}, {2, 2}, {1, 3}, {3, 1}})
        option.choices.push_back(
            {sizeText(size), phrase("role-shape", "Pieces of %1×%2").with(size.rows, size.columns)});
    if (hasGround)
        option.choices.insert(option.choices.end(),
                              {{"gate", phrase("role-gate", "Gate")},
                               {"exit", phrase("role-exit", "The target's goal")},
                               {"exit-gate", phrase("role-exit-gate", "Gate that is the goal")}});
    return option;
}

ReadOption targetOption() {
    return {"target", "MARK", phrase("option-target", "Target"),
            phrase("help-target", "The mark of the vehicle or piece that must reach the exit.")};
}

ReadOption sizeOption() {
    return {"size", "ROWSxCOLUMNS", phrase("option-size", "Size"),
            phrase("help-size", "The size of a board that is given as a list, or on one line.")};
}

Marks boxedMarks(const Board& board) {
    return marksIn(board, boxOf(board));
}

MarkedGrids gridsOf(Board& start, const Board* goal, Legend legend, Size usual, const ReadOptions& options,
                    Entry& entry) {
    if (int(start.rows.size()) == (goal ? int(goal->rows.size()) : usual.rows) + 1)
        start.takeTitleRow(entry);
    Box box = boxOf(start);
    MarkedGrids grids{std::move(legend), marksIn(start, box)};
    settleEmpty(grids.start, {}, grids.legend, entry);
    if (grids.start.contains(".") && grids.start.contains("@") && roleOf(grids.legend, "@") == Role::Empty &&
        !legendOf(options["legend"]).contains("@") && !legendOf(options["legend"]).contains(".")) {
        entry.advice.choices = {{{"legend", "@=wall"}}, {{"legend", "@=empty"}}};
        if (isRectangle(Shape(cellsByMark(grids.start)["@"])))
            entry.advice.choices.insert(entry.advice.choices.begin(), {{"legend", "@=piece"}});
        refuse(phrase("two-empty-marks",
                      "The grid has both \".\" and \"@\", so one of them may not be an empty cell."));
    }
    Box goalBox = goal ? boxOf(*goal) : Box();
    const Marks shown = goalBox.size().area() > 0 ? marksIn(*goal, goalBox) : Marks();
    settleEmpty(shown, grids.start, grids.legend, entry);
    // A goal with spaces for its empty cells lines up with the start.
    const bool isAligned = goal && !isDotted(shown, grids.legend);
    if (!isDotted(grids.start, grids.legend)) {
        Box typed = boxOf(start, true);
        // A frame may keep a space from either side of the usual board.
        if (typed.size() == Size{usual.rows, usual.columns + 2} && box.first.column > typed.first.column &&
            box.end.column < typed.end.column)
            typed = {typed.first + Direction::Right, typed.end + Direction::Left};
        const bool isFull = cellsWith(grids.start, grids.legend, Role::Empty).empty();
        box.add(isAligned ? goalBox : Box());
        if (start.rows[0].isExact || (isAligned && isFull && box.size() == grids.start.size()))
            box.add(typed);
        box.grow(goal ? goalBox.size() : usual, typed);
        grids.start = marksIn(start, box);
    }
    if (!legendOf(options["legend"]).contains(""))
        checkSpaces(start, box, grids, entry);
    if (!goal)
        return grids;
    goalBox.add(isAligned ? box : Box());
    if (goalBox.size() != box.size())
        refuse(goalOfOtherSize(goalBox.size(), box.size()), goal->line());
    grids.goal = marksIn(*goal, goalBox);
    for (int row = goalBox.first.row; row < goalBox.end.row; ++row)
        grids.goalLines.push_back(goal->rows[std::min(std::size_t(row), goal->rows.size() - 1)].line);
    return grids;
}

void assumeRole(Legend& legend, const std::string& mark, Role role, Entry& entry) {
    legend[mark] = roleNames[std::size_t(role)];
    entry.assume((role == Role::Wall ? phrase("assumed-wall", "\"%1\" is taken as a wall.")
                                     : phrase("assumed-empty", "\"%1\" is taken as an empty cell."))
                     .with(mark));
}

std::vector<ReadOptions> emptyMarkProposals(const Table& table, const std::optional<std::string>& usual) {
    if (table.rows.size() > maxSide || table.width > 2 * maxSide)
        return {};
    std::vector<MarkCount> marks = tallyOf(table);
    if (usual && std::ranges::count(marks, *usual, &MarkCount::mark) != 0)
        return {};
    // The likeliest is no capital, and has many cells.
    std::ranges::sort(marks, {}, [](const MarkCount& each) {
        return std::tuple(isUpper(char32_t(each.mark[0])), -each.count, each.mark);
    });
    std::vector<ReadOptions> proposals;
    for (const MarkCount& each : marks)
        if (proposals.size() < 4 && !legendOf(usualMarks).contains(each.mark))
            proposals.push_back({{"legend", legendText({{each.mark, "empty"}})}});
    return proposals;
}

} // namespace bw::sliding
