#include "core/sliding/io/grid_level.h"

#include "core/io/text.h"
#include "core/sliding/io/formats.h"
#include "core/sliding/io/grid_frame.h"

#include <algorithm>
#include <map>
#include <set>

namespace bw::sliding {
namespace {

/// Touching cells with one mark.
struct Patch {
    std::string mark;
    std::vector<Cell> cells; ///< In reading order.
};

std::vector<Patch> patchesOf(Marks marks) {
    std::vector<Patch> patches;
    forEachCell(marks.size(), [&](Cell first) {
        if (marks[first].empty() || marks[first] == "#")
            return;
        Patch patch{std::exchange(marks[first], {}), {first}};
        for (std::size_t i = 0; i < patch.cells.size() && !marksSoldier(patch.mark); ++i)
            for (const Direction direction : allDirections)
                if (const Cell next = patch.cells[i] + direction;
                    marks.size().contains(next) && marks[next] == patch.mark) {
                    marks[next].clear();
                    patch.cells.push_back(next);
                }
        std::ranges::sort(patch.cells);
        patches.push_back(std::move(patch));
    });
    return patches;
}

/// Pieces that share a mark have it as their label; any other has it as its id.
const std::string& markOf(const Piece& piece) {
    return piece.label.empty() ? piece.id : piece.label;
}

void addPieces(Level& level, const std::vector<Patch>& patches) {
    checkPieceCount(patches.size());
    std::map<std::string, int> uses;
    for (const Patch& patch : patches)
        ++uses[patch.mark];
    std::map<std::string, int> numbered;
    for (const Patch& patch : patches) {
        Piece piece = pieceOn(patch.mark, patch.cells);
        if (uses[patch.mark] > 1) {
            piece.label = patch.mark;
            const std::string stem = patch.mark + (isDigit(char32_t(patch.mark.back())) ? "-" : "");
            while (uses.contains(piece.id) || level.findPiece(piece.id))
                piece.id = stem + std::to_string(++numbered[patch.mark]);
        }
        level.pieces.push_back(std::move(piece));
    }
}

Goal goalFor(const Piece& piece, Cell at) {
    return {piece.id, at, !piece.label.empty()};
}

/// Covers a patch of the goal grid with pieces of its mark: in the goal, pieces that share a mark may touch.
bool coverPatch(const Patch& patch, Level& level, std::set<const Piece*>& used) {
    std::vector<const Piece*> spare;
    for (const Piece& piece : level.pieces)
        if (markOf(piece) == patch.mark && !used.contains(&piece))
            spare.push_back(&piece);
    std::ranges::sort(spare, {}, [](const Piece* piece) {
        return std::pair(-int(piece->shape.cells().size()), piece->at);
    });

    std::set<Cell> bare(patch.cells.begin(), patch.cells.end());
    while (!bare.empty()) {
        const auto cornerFor = [&](const Piece* piece) {
            return *bare.begin() - piece->shape.cells().front();
        };
        const auto fitting = std::ranges::find_if(spare, [&](const Piece* piece) {
            return std::ranges::all_of(piece->cellsAt(cornerFor(piece)),
                                       [&](Cell cell) { return bare.contains(cell); });
        });
        if (fitting == spare.end())
            return false;
        const Cell corner = cornerFor(*fitting);
        for (const Cell cell : (*fitting)->cellsAt(corner))
            bare.erase(cell);
        level.goals.push_back(goalFor(**fitting, corner));
        used.insert(*fitting);
        spare.erase(fitting);
    }
    return true;
}

void addGoals(Level& level, const Marks& marks, const Sketch& goal, Diagnostics& diagnostics) {
    const auto fail = [&](Message message, Cell cell) {
        diagnostics.push_back(
            atLine(goal.rows[std::size_t(cell.row)].source.line, error(std::move(message), cell)));
    };
    std::set<const Piece*> used;
    for (const Patch& patch : patchesOf(marks)) {
        const Cell cell = patch.cells.front();
        if (std::ranges::count(level.pieces, patch.mark, markOf) == 0)
            fail(phrase("goal-mark-unknown",
                        "The second grid is the goal, but its \"%1\" at %2 is not in the first grid.")
                     .with(patch.mark, cell),
                 cell);
        else if (!coverPatch(patch, level, used))
            fail(phrase("goal-mark-misfits", "The second grid is the goal, but its \"%1\" at %2 differs from "
                                             "the first grid's in shape or number.")
                     .with(patch.mark, cell),
                 cell);
    }
    forEachCell(marks.size(), [&](Cell cell) {
        if (marks[cell] == "#" && level.board[cell] != Tile::Wall)
            fail(phrase("goal-wall",
                        "The second grid is the goal, but it has a wall at %1 and the first has none.")
                     .with(cell),
                 cell);
    });
}

} // namespace

const Piece* classicTarget(const Level& level) {
    const Shape square = Shape::rectangle({2, 2});
    if (level.size() != classicSize || std::ranges::count(level.pieces, square, &Piece::shape) != 1)
        return nullptr;
    return &*std::ranges::find(level.pieces, square, &Piece::shape);
}

std::shared_ptr<Level> levelOfSketch(Sketch& start, Sketch* goal, Diagnostics& diagnostics) {
    diagnostics = start.remarks;
    if (goal)
        diagnostics.insert(diagnostics.end(), goal->remarks.begin(), goal->remarks.end());
    const FramedGrids grids = frameGrids(start, goal, diagnostics);
    std::shared_ptr<Level> level = emptyLevel(grids.start.size());
    bool anyEmpty = false;
    forEachCell(level->size(), [&](Cell cell) {
        level->board[cell] = grids.start[cell] == "#" ? Tile::Wall : Tile::Floor;
        anyEmpty = anyEmpty || grids.start[cell].empty();
    });
    addPieces(*level, patchesOf(grids.start));
    if (goal)
        addGoals(*level, *grids.goal, *goal, diagnostics);
    else if (const Piece* target = classicTarget(*level))
        level->goals.push_back(goalFor(*target, classicExit));
    else
        diagnostics.push_back(warningAt(
            0,
            phrase("no-goal-grid",
                   "A grid needs a second grid below it as its goal, unless it is 5×4 with one 2×2 piece.")));
    if (!anyEmpty && !level->goals.empty())
        diagnostics.push_back(
            warningAt(0, phrase("no-empty-cell", "The grid has no empty cell. Mark one with \".\".")));
    return level;
}

} // namespace bw::sliding
