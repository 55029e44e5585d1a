#include "editor/sliding/edit/moving.h"

#include "core/sliding/design/changes.h"
#include "editor/edit/tools/family_editor.h"

namespace bw::sliding {
namespace {

std::vector<Cell> relocatedCells(const Piece& piece, Cell corner, const Relocation& relocation) {
    std::vector<Cell> cells = piece.cellsAt(corner);
    std::ranges::transform(cells, cells.begin(), relocation);
    return cells;
}

void relocatePiece(Level& level, Piece& piece, const Relocation& relocation) {
    setCells(level, piece, relocatedCells(piece, piece.at, relocation));
    piece.turnWays(relocation.turn);
}

/// A door stays behind unless it finds a wall at the new place.
void relocateFencesAndDoors(Level& level, const Relocation& relocation) {
    const auto isInside = [&](Cell cell) { return relocation.from.contains(cell); };
    for (Fence fence : std::exchange(level.fences, {})) {
        if (std::ranges::any_of(fence, isInside))
            std::ranges::transform(fence, fence.begin(), relocation);
        for (const Direction way : allDirections)
            if (fence[0] + way == fence[1] && level.size().contains(fence[0]) &&
                level.size().contains(fence[1]))
                setFence(level, {fence[0], way}, true);
    }
    std::vector<Door> moved;
    std::erase_if(level.doors, [&](Door door) {
        if (!std::ranges::all_of(door.cells, isInside))
            return false;
        door.way = relocation.turn(door.way);
        std::ranges::transform(door.cells, door.cells.begin(), relocation);
        const bool fits =
            std::ranges::all_of(door.cells, [&](Cell cell) { return mayHaveDoor(level, {cell, door.way}); });
        if (fits)
            moved.push_back(std::move(door));
        return fits;
    });
    for (const Door& door : moved)
        removeDoors(level, [&](Side side) { return door.opensAt(side.cell, side.way); });
    level.doors.insert(level.doors.end(), moved.begin(), moved.end());
    removeUnsupported(level);
}

} // namespace

bool liesWithin(const Piece& piece, Cell corner, Area area) {
    return area.contains(corner) && area.contains(Area{corner, piece.shape.size()}.last());
}

bool relocateOnePiece(Level& level, Piece& piece, const Relocation& relocation) {
    const Piece before = piece;
    relocatePiece(level, piece, relocation);
    for (Piece& other : level.pieces) {
        if (&other == &piece || !piece.overlaps(other))
            continue;
        const bool swaps = other.at == piece.at && other.shape == piece.shape && piece.shape == before.shape;
        if (swaps)
            other.at = before.at;
        if (!swaps || !liesClear(level, other))
            level.park(other);
    }
    return liesClear(level, piece);
}

void relocateArea(Level& level, const Relocation& relocation) {
    const Level before = level;
    const Area from = relocation.from;
    from.forEach([&](Cell cell) { level.board[cell] = Tile::Floor; });
    from.forEach([&](Cell cell) {
        if (before.board[cell] != Tile::Floor)
            level.board[relocation(cell)] = before.board[cell];
    });
    level.moveCells([&](Cell cell) { return from.contains(cell) ? relocation(cell) : cell; });
    relocateFencesAndDoors(level, relocation);
    carryClaims(level, [&](Cell& cell) { cell = from.contains(cell) ? relocation(cell) : cell; });
    for (Piece& piece : level.pieces)
        if (liesWithin(piece, piece.at, from))
            relocatePiece(level, piece, relocation);
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        const Goal& goal = before.goals[i];
        const std::optional<std::size_t> named = before.findPiece(goal.piece);
        if (!named || goal.out || !liesWithin(before.pieces[*named], goal.at, from))
            continue;
        const Cell corner = cornerOf(relocatedCells(before.pieces[*named], goal.at, relocation));
        level.goals[i].at = Area{corner, level.pieces[*named].shape.size()}.pushedOnto(level.size()).corner;
    }
}

} // namespace bw::sliding
