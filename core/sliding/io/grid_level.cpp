#include "core/sliding/io/grid_level.h"

#include "core/io/text.h"
#include "core/sliding/io/formats.h"
#include "core/sliding/io/grid_frame.h"

#include <algorithm>
#include <map>
#include <set>

namespace bw::sliding {
namespace {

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

void addGoals(Level& level, const FramedGrids& grids, const Legend& legend, Diagnostics& diagnostics) {
    const Marks& marks = *grids.goal;
    const auto fail = [&](Message message, Cell cell) {
        diagnostics.push_back(
            atLine(grids.goalLines[std::size_t(cell.row)], error(std::move(message), cell)));
    };
    std::set<const Piece*> used;
    for (const Patch& patch : patchesOf(marks, legend)) {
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

/// Takes the piece whose first cell is `first` off the marks.
Patch takePatch(Marks& marks, Cell first, const Legend& legend) {
    Patch patch{std::exchange(marks[first], {}), {first}};
    const auto take = [&](Cell cell) {
        const bool belongs = marks.size().contains(cell) && marks[cell] == patch.mark;
        if (belongs) {
            marks[cell].clear();
            patch.cells.push_back(cell);
        }
        return belongs;
    };
    if (const auto shape = legend.shapes.find(patch.mark); shape != legend.shapes.end()) {
        forEachCell(shape->second, [&](Cell offset) {
            if (offset != Cell() && !take(first + offset))
                refuse(phrase("shape-cut-short", "The piece at %1 should be %2×%3, but it does not cover %4.")
                           .with(first, shape->second.rows, shape->second.columns, first + offset));
        });
        return patch;
    }
    for (std::size_t done = 0; done < patch.cells.size();) {
        const Cell cell = patch.cells[done++];
        for (const Direction direction : allDirections)
            take(cell + direction);
    }
    std::ranges::sort(patch.cells);
    return patch;
}

} // namespace

std::vector<Patch> patchesOf(Marks marks, const Legend& legend) {
    std::vector<Patch> patches;
    forEachCell(marks.size(), [&](Cell first) {
        if (!marks[first].empty() && marks[first] != "#")
            patches.push_back(takePatch(marks, first, legend));
    });
    return patches;
}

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

bool isClassicSet(const std::vector<Patch>& patches) {
    std::map<std::size_t, int> bySize;
    for (const Patch& patch : patches)
        ++bySize[patch.cells.size()];
    return bySize == std::map<std::size_t, int>{{1, 4}, {2, 5}, {4, 1}};
}

bool repeatsMarks(const Marks& marks) {
    std::set<std::string> seen;
    return std::ranges::any_of(patchesOf(marks, {}), [&](const Patch& patch) {
        return !marksSoldier(patch.mark) && !seen.insert(patch.mark).second;
    });
}

const Piece* classicTarget(const Level& level) {
    const Shape square = Shape::rectangle({2, 2});
    if (level.size() != classicSize || std::ranges::count(level.pieces, square, &Piece::shape) != 1)
        return nullptr;
    return &*std::ranges::find(level.pieces, square, &Piece::shape);
}

std::shared_ptr<Level> levelOfGrids(const FramedGrids& grids, const Legend& legend,
                                    const ReadOptions& options, Entry& entry) {
    std::shared_ptr<Level> level = emptyLevel(grids.start.size());
    bool anyEmpty = false;
    forEachCell(level->size(), [&](Cell cell) {
        level->board[cell] = grids.start[cell] == "#" ? Tile::Wall : Tile::Floor;
        anyEmpty = anyEmpty || grids.start[cell].empty() || (grids.goal && (*grids.goal)[cell].empty());
    });
    addPieces(*level, patchesOf(grids.start, legend));
    if (grids.goal) {
        addGoals(*level, grids, legend, entry.diagnostics);
    } else if (const Piece* target = classicTarget(*level)) {
        level->goals.push_back(goalFor(*target, classicExit));
        entry.guesswork.assumptions.push_back(
            phrase("assumed-classic-goal", "The 2×2 piece is taken to be bound for the bottom centre."));
    } else {
        entry.diagnostics.push_back(
            warningAt(0, phrase("no-goal-grid",
                                "This %1×%2 grid implies no goal: it is not numbered tiles, not traffic, and "
                                "not 5×4 with one 2×2 piece. Draw the goal as a grid below it.")
                             .with(level->size().rows, level->size().columns)));
    }
    if (!anyEmpty && !level->goals.empty())
        doubt(entry, options, phrase("no-empty-cell", "The grid has no empty cell. Mark one with \".\"."));
    return level;
}

} // namespace bw::sliding
