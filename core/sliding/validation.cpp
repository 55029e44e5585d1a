#include "core/sliding/level.h"

#include <set>

namespace bw::sliding {
namespace {

bool liesOnBoard(const Level& level, const Shape& shape, Cell corner) {
    return level.size().contains(corner) &&
           level.size().contains(corner + Cell{shape.size().rows - 1, shape.size().columns - 1});
}

/// The first thing wrong with where a piece lies. Marks its cells in `owners`.
std::optional<Diagnostic> placePiece(const Level& level, const Piece& piece, Grid<const Piece*>& owners) {
    if (piece.shape.cells().empty())
        return error(phrase("empty-shape", "The piece \"%1\" has no cells.").with(piece.id), piece.at);
    if (!liesOnBoard(level, piece.shape, piece.at))
        return error(phrase("piece-off-board", "The piece \"%1\" at %2 reaches off the board.")
                         .with(piece.id, piece.at),
                     piece.at);
    for (const Cell offset : piece.shape.cells()) {
        const Cell cell = piece.at + offset;
        if (level.board[cell] == Tile::Wall)
            return error(
                phrase("piece-on-wall", "The piece \"%1\" covers the wall at %2.").with(piece.id, cell),
                cell);
        if (!piece.mayCover(level.board[cell]))
            return error(
                phrase("piece-on-gate", "The piece \"%1\" covers the gate at %2, but does not pass gates.")
                    .with(piece.id, cell),
                cell);
        if (const Piece* owner = std::exchange(owners[cell], &piece))
            return error(phrase("pieces-overlap", "The pieces \"%1\" and \"%2\" overlap at %3.")
                             .with(owner->id, piece.id, cell),
                         cell);
    }
    return std::nullopt;
}

void checkGoal(const Level& level, const Goal& goal, Diagnostics& problems) {
    const std::optional<std::size_t> named = level.findPiece(goal.piece);
    if (!named)
        problems.push_back(
            error(phrase("unknown-piece", "The goal at %1 is for \"%2\", which is not a piece of this level.")
                      .with(goal.at, goal.piece),
                  goal.at));
    else if (!liesOnBoard(level, level.pieces[*named].shape, goal.at))
        problems.push_back(error(phrase("goal-off-board", "The goal of \"%1\" at %2 reaches off the board.")
                                     .with(goal.piece, goal.at),
                                 goal.at));
}

} // namespace

void Level::findProblems(Diagnostics& problems) const {
    if (size().rows > maxSide || size().columns > maxSide)
        problems.push_back(error(phrase("board-too-large", "The board is %1×%2, and the limit is %3×%3.")
                                     .with(size().rows, size().columns, maxSide)));
    if (pieces.size() > maxPieces)
        problems.push_back(error(phrase("too-many-pieces", "The level has %1 pieces, and the limit is %2.")
                                     .with(pieces.size(), maxPieces)));

    Grid<const Piece*> owners(size());
    std::set<std::string_view> ids;
    for (const Piece& piece : pieces) {
        if (piece.id.empty())
            problems.push_back(
                error(phrase("no-piece-id", "The piece at %1 has no id.").with(piece.at), piece.at));
        else if (!ids.insert(piece.id).second)
            problems.push_back(
                error(phrase("duplicate-piece", "Two pieces have the id \"%1\".").with(piece.id), piece.at));
        if (std::optional<Diagnostic> fault = placePiece(*this, piece, owners))
            problems.push_back(std::move(*fault));
    }

    if (goals.empty())
        problems.push_back(problem(Severity::Unfinished, phrase("no-goal", "The level has no goal.")));
    for (const Goal& goal : goals)
        checkGoal(*this, goal, problems);
}

} // namespace bw::sliding
