#include "core/sliding/design/edits.h"

#include "core/model/ids.h"
#include "core/sliding/design/occupancy.h"

#include <algorithm>
#include <set>

namespace bw::sliding {
namespace {

Cell firstCellOf(const Piece& piece) {
    return piece.at + piece.shape.cells().front();
}

std::vector<Cell> cellsOfBoth(const Piece& a, const Piece& b) {
    std::vector<Cell> cells = a.cellsAt(a.at);
    std::ranges::copy(b.cellsAt(b.at), std::back_inserter(cells));
    return cells;
}

std::string unusedPieceId(const Level& level) {
    return unusedId('A', [&](const std::string& id) { return level.findPiece(id).has_value(); });
}

void reshape(Piece& piece, const std::vector<Cell>& cells) {
    piece.at = cornerOf(cells);
    piece.shape = Shape(cells);
}

void erasePiece(Level& level, std::size_t index) {
    const auto piece = level.pieces.begin() + std::ptrdiff_t(index);
    std::erase_if(level.annotations.intents, [&](const Intent& intent) {
        const auto* needs = std::get_if<Intent::NeedsPiece>(&intent.claim);
        return needs && needs->piece == piece->id;
    });
    level.pieces.erase(piece);
}

Edit boardEdit(std::string_view op, Cell at, Tile tile, Message description) {
    return {op,   at,
            {},   std::move(description).with(at),
            {at}, changeOf<Level>([=](Level& level) {
                level.board[at] = tile; })};
}

Edit wallRemoval(Cell at) {
    return boardEdit("remove-wall", at, Tile::Floor, phrase("edit-remove-wall", "Remove the wall at %1"));
}

Edit pieceRemoval(const Piece& piece, std::size_t index) {
    return {"remove-piece",          firstCellOf(piece),
            {{"piece", piece.id}},   phrase("edit-remove-piece", "Remove the piece \"%1\"").with(piece.id),
            piece.cellsAt(piece.at), changeOf<Level>([index](Level& level) { erasePiece(level, index); })};
}

/// The small rectangles, or cars and trucks in a level of nothing else, and the level's own shapes.
std::vector<Piece> addablePieces(const Level& level) {
    std::vector<Piece> kinds;
    const auto offer = [&](const Shape& shape, Axis axis) {
        const Piece piece{{}, {}, shape, axis};
        if (std::ranges::none_of(kinds, [&](const Piece& kind) { return kind.isAlike(piece); }))
            kinds.push_back(piece);
    };
    if (std::ranges::count(level.pieces, Axis::Free, &Piece::axis) != 0) {
        for (const Size size : {Size{1, 1}, Size{1, 2}, Size{2, 1}})
            offer(Shape::rectangle(size), Axis::Free);
    } else {
        for (const int length : {2, 3}) {
            offer(Shape::rectangle({1, length}), Axis::Horizontal);
            offer(Shape::rectangle({length, 1}), Axis::Vertical);
        }
    }
    for (const Piece& piece : level.pieces)
        offer(piece.shape, piece.axis);
    return kinds;
}

void addAdditions(const Level& level, const Occupancy& occupancy, Cell at, std::vector<Edit>& edits) {
    for (Piece& piece : addablePieces(level)) {
        piece.at = at - piece.shape.cells().front();
        if (!occupancy.fits(piece, piece.at))
            continue;
        piece.id = unusedPieceId(level);
        std::vector<Edit::Detail> details{
            {"piece", piece.id}, {"to", piece.at}, {"shape", piece.shape.rows()}};
        if (piece.axis != Axis::Free)
            details.push_back(
                {"axis", std::string(piece.axis == Axis::Vertical ? "vertical" : "horizontal")});
        edits.push_back({"add-piece", at, std::move(details),
                         phrase("edit-add-piece", "Add a %1×%2 piece at %3")
                             .with(piece.shape.size().rows, piece.shape.size().columns, at),
                         piece.cellsAt(piece.at),
                         changeOf<Level>([piece](Level& edited) { edited.pieces.push_back(piece); })});
    }
}

void addMoves(const Level& level, const Occupancy& occupancy, std::size_t index, std::vector<Edit>& edits) {
    const Piece& piece = level.pieces[index];
    forEachCell(level.size(), [&](Cell to) {
        if (to == piece.at || !occupancy.fits(piece, to, index))
            return;
        edits.push_back({"move-piece",
                         firstCellOf(piece),
                         {{"piece", piece.id}, {"to", to}},
                         phrase("edit-move-piece", "Move the piece \"%1\" to %2").with(piece.id, to),
                         cellsOfBoth(piece, {{}, to, piece.shape}),
                         changeOf<Level>([=](Level& edited) { edited.pieces[index].at = to; })});
    });
}

/// One for each straight cut between two rows or two columns.
void addSplits(const Level& level, std::size_t index, std::vector<Edit>& edits) {
    const Piece& piece = level.pieces[index];
    const std::vector<Cell> cells = piece.cellsAt(piece.at);
    std::set<std::vector<Cell>> offcuts;
    for (const Cell cut : cells)
        for (int Cell::* const along : {&Cell::row, &Cell::column}) {
            std::vector<Cell> offcut = cells;
            std::erase_if(offcut, [&](Cell cell) {
                return (cell.*along < cut.*along) == (cells[0].*along < cut.*along);
            });
            if (!offcut.empty())
                offcuts.insert(std::move(offcut));
        }
    for (const std::vector<Cell>& offcut : offcuts) {
        std::vector<Cell> rest;
        std::ranges::set_difference(cells, offcut, std::back_inserter(rest));
        const std::string id = unusedPieceId(level);
        edits.push_back({"split-piece",
                         cells[0],
                         {{"piece", piece.id}, {"newPiece", id}, {"cells", offcut}},
                         phrase("edit-split-piece", "Split the piece \"%1\" at %2").with(piece.id, offcut[0]),
                         cells,
                         changeOf<Level>([=](Level& edited) {
                             Piece& kept = edited.pieces[index];
                             Piece added{id, {}, {}, kept.axis, kept.passesGates};
                             reshape(kept, rest);
                             reshape(added, offcut);
                             edited.pieces.push_back(std::move(added));
                         })});
    }
}

/// With each piece that touches it, moves in the same ways and comes later in reading order.
void addJoins(const Level& level, const Occupancy& occupancy, std::size_t index, std::vector<Edit>& edits) {
    const Piece& piece = level.pieces[index];
    std::set<std::size_t> neighbours;
    for (const Cell cell : piece.cellsAt(piece.at))
        for (const Direction direction : allDirections)
            neighbours.insert(occupancy.ownerOf(cell + direction).value_or(index));
    for (const std::size_t neighbour : neighbours) {
        const Piece& other = level.pieces[neighbour];
        if (firstCellOf(other) <= firstCellOf(piece) || other.axis != piece.axis ||
            other.passesGates != piece.passesGates || hasGoal(level, other))
            continue;
        const std::vector<Cell> cells = cellsOfBoth(piece, other);
        edits.push_back(
            {"join-pieces",
             firstCellOf(piece),
             {{"piece", piece.id}, {"with", other.id}},
             phrase("edit-join-pieces", "Join the pieces \"%1\" and \"%2\"").with(piece.id, other.id),
             cells,
             changeOf<Level>([=](Level& edited) {
                 reshape(edited.pieces[index], cells);
                 erasePiece(edited, neighbour);
             })});
    }
}

} // namespace

std::vector<Edit> singleEditsAt(const Level& level, Cell at) {
    if (level.board[at] == Tile::Wall)
        return {wallRemoval(at)};
    const Occupancy occupancy(level);
    const bool hasRoomForMore = level.pieces.size() < maxPieces;
    const std::optional<std::size_t> owner = occupancy.ownerOf(at);
    std::vector<Edit> edits;
    if (!owner && level.board[at] == Tile::Floor) {
        edits.push_back(boardEdit("add-wall", at, Tile::Wall, phrase("edit-add-wall", "Add a wall at %1")));
        if (hasRoomForMore)
            addAdditions(level, occupancy, at, edits);
    }
    if (!owner || firstCellOf(level.pieces[*owner]) != at)
        return edits;
    addMoves(level, occupancy, *owner, edits);
    if (hasGoal(level, level.pieces[*owner]))
        return edits;
    edits.push_back(pieceRemoval(level.pieces[*owner], *owner));
    if (hasRoomForMore)
        addSplits(level, *owner, edits);
    addJoins(level, occupancy, *owner, edits);
    return edits;
}

std::vector<Edit> removalsAt(const Level& level, Cell at) {
    std::vector<Edit> edits;
    for (std::size_t i = 0; i < level.pieces.size(); ++i)
        if (firstCellOf(level.pieces[i]) == at && !hasGoal(level, level.pieces[i]))
            edits.push_back(pieceRemoval(level.pieces[i], i));
    if (level.board[at] == Tile::Wall)
        edits.push_back(wallRemoval(at));
    if (level.board[at] == Tile::Gate)
        edits.push_back(
            boardEdit("remove-gate", at, Tile::Floor, phrase("edit-remove-gate", "Remove the gate at %1")));
    return edits;
}

Edit restartEdit(const Level& level, const Position& position) {
    const Position matched = matchedTo(level, level.startPosition(), position);
    std::vector<Cell> touched;
    for (std::size_t i = 0; i < level.pieces.size(); ++i)
        if (const Piece& piece = level.pieces[i]; piece.at != matched.cells[i])
            std::ranges::copy(cellsOfBoth(piece, {{}, matched.cells[i], piece.shape}),
                              std::back_inserter(touched));
    return {"restart",
            matched.cells[0],
            {},
            phrase("edit-restart", "Start from the farthest position"),
            touched,
            [matched](bw::Level& edited) {
                static_cast<Level&>(edited) = static_cast<const Level&>(*edited.startingAt(matched));
            }};
}

} // namespace bw::sliding
