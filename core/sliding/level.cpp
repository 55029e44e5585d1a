#include "core/sliding/level.h"

#include <algorithm>

namespace bw::sliding {
namespace {

/// The cells that a piece with its corner at `corner` covers after a transform; none if it falls off.
std::vector<Cell> transformedCells(const Piece& piece, Cell corner, const Transform& transform) {
    std::vector<Cell> cells = piece.cellsAt(corner);
    std::ranges::transform(cells, cells.begin(), transform);
    if (!std::ranges::all_of(cells, [&](Cell cell) { return transform.size().contains(cell); }))
        cells.clear();
    return cells;
}

bool samePiece(const Piece& a, const Piece& b) {
    return a.id == b.id && a.at == b.at && a.isAlike(b);
}

bool sameGoal(const Goal& a, const Goal& b) {
    return a.piece == b.piece && a.at == b.at && a.orAlike == b.orAlike;
}

} // namespace

std::vector<Cell> Piece::cellsAt(Cell corner) const {
    std::vector<Cell> cells = shape.cells();
    for (Cell& cell : cells)
        cell = cell + corner;
    return cells;
}

std::optional<std::size_t> Level::findPiece(std::string_view id) const {
    const auto found = std::ranges::find(pieces, id, &Piece::id);
    return found == pieces.end() ? std::nullopt : std::optional(std::size_t(found - pieces.begin()));
}

bool Level::hasRoomFor(const Piece& piece, Cell corner) const {
    return size().contains(corner) && std::ranges::all_of(piece.shape.cells(), [&](Cell offset) {
               return piece.mayCover(tileAt(corner + offset));
           });
}

bool Level::playsLike(const bw::Level& other) const {
    const auto* that = dynamic_cast<const Level*>(&other);
    return that && board == that->board && std::ranges::equal(pieces, that->pieces, samePiece) &&
           std::ranges::equal(goals, that->goals, sameGoal);
}

Position Level::startPosition() const {
    Position position;
    for (const Piece& piece : pieces)
        position.cells.push_back(piece.at);
    return position;
}

Result<Position> Level::play(const Position& position, const Move& move) const {
    const std::optional<std::size_t> mover = findPiece(move.piece);
    if (!mover)
        return error(phrase("unknown-mover", "There is no piece \"%1\".").with(move.piece));

    Grid<std::uint8_t> taken(size());
    for (std::size_t i = 0; i < pieces.size(); ++i)
        for (const Cell offset : pieces[i].shape.cells())
            taken[position.cells[i] + offset] = std::uint8_t(i != *mover);

    const Piece& piece = pieces[*mover];
    Position next = position;
    Cell& at = next.cells[*mover];
    for (const Direction direction : move.path) {
        const Cell to = at + direction;
        const auto isTaken = [&](Cell offset) { return taken[to + offset] != 0; };
        if (!allows(piece.axis, direction) || !hasRoomFor(piece, to) ||
            std::ranges::any_of(piece.shape.cells(), isTaken))
            return error(phrase("piece-blocked", "The piece \"%1\" is blocked at %2.").with(piece.id, at),
                         at);
        at = to;
    }
    return next;
}

bool Level::isWon(const Position& position) const {
    return std::ranges::all_of(goals, [&](const Goal& goal) {
        const std::size_t named = *findPiece(goal.piece);
        for (std::size_t i = 0; i < pieces.size(); ++i)
            if (position.cells[i] == goal.at &&
                (i == named || (goal.orAlike && pieces[i].isAlike(pieces[named]))))
                return true;
        return false;
    });
}

Moves Level::regrouped(std::span<const Move> moves, Metric counting) const {
    Moves groups;
    for (const Move& move : moves)
        for (const Direction direction : move.path) {
            const bool continues = !groups.empty() && groups.back().piece == move.piece &&
                                   (counting == Metric::Move ||
                                    (counting == Metric::Slide && groups.back().path.back() == direction));
            if (!continues)
                groups.emplace_back().piece = move.piece;
            groups.back().path.push_back(direction);
        }
    return groups;
}

void Level::applyTransform(const Transform& transform) {
    Grid<Tile> moved(transform.size(), Tile::Floor);
    forEachCell(size(), [&](Cell cell) {
        if (const std::optional<Cell> to = transform.onBoard(cell))
            moved[*to] = board[cell];
    });
    board = std::move(moved);

    std::vector<Goal> keptGoals;
    for (Goal goal : goals) {
        const std::optional<std::size_t> named = findPiece(goal.piece);
        if (!named || transformedCells(pieces[*named], pieces[*named].at, transform).empty())
            continue;
        const std::vector<Cell> cells = transformedCells(pieces[*named], goal.at, transform);
        goal.at = cornerOf(cells);
        if (!cells.empty())
            keptGoals.push_back(std::move(goal));
    }
    goals = std::move(keptGoals);

    for (Piece& piece : pieces) {
        std::vector<Cell> cells = transformedCells(piece, piece.at, transform);
        piece.at = cornerOf(cells);
        piece.shape = Shape(std::move(cells));
        if (transform.swapsAxes() && piece.axis != Axis::Free)
            piece.axis = piece.axis == Axis::Horizontal ? Axis::Vertical : Axis::Horizontal;
    }
    std::erase_if(pieces, [](const Piece& piece) { return piece.shape.cells().empty(); });
}

void Level::setStart(const Position& position) {
    for (std::size_t i = 0; i < pieces.size(); ++i)
        pieces[i].at = position.cells[i];
}

} // namespace bw::sliding
