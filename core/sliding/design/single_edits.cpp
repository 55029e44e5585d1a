#include "core/sliding/design/single_edits.h"

#include "core/sliding/design/changes.h"
#include "core/sliding/design/piece_edits.h"

#include <algorithm>

namespace bw::sliding {
namespace {

/// A position of the level's graph, dealt out again so that as many pieces as can lie where they start.
Corners matchedToStart(const Level& level, const Position& position) {
    Corners corners = cornersOf(position);
    for (std::size_t i = 0; i < corners.size(); ++i)
        for (std::size_t other = 0; other < corners.size(); ++other)
            if (corners[other] == level.pieces[i].at &&
                level.areInterchangeable(level.pieces[i], level.pieces[other]))
                std::swap(corners[other], corners[i]);
    return corners;
}

Edit boardEdit(std::string_view op, Cell at, Tile tile, Message description) {
    return {op,   at,
            {},   std::move(description).with(at),
            {at}, changeOf<Level>([=](Level& level) {
                level.board[at] = tile; })};
}

/// Whether a door would lose its floor or its wall, were the cell's tile another.
bool carriesDoor(const Level& level, Cell cell) {
    return std::ranges::any_of(allDirections, [&](Direction way) {
        return doorAt(level, {cell, way}) || doorAt(level, {cell + opposite(way), way});
    });
}

Edit fenceEdit(Side side, bool isFenced) {
    Message description = isFenced ? phrase("edit-add-fence", "Add a fence between %1 and %2")
                                   : phrase("edit-remove-fence", "Remove the fence between %1 and %2");
    return {isFenced ? "add-fence" : "remove-fence",
            side.cell,
            {{"to", side.beyond()}},
            std::move(description).with(side.cell, side.beyond()),
            {side.cell, side.beyond()},
            changeOf<Level>([=](Level& level) { setFence(level, side, isFenced); })};
}

Edit doorRemoval(const Door& door, std::size_t index) {
    return {"remove-door",
            door.cells[0],
            {{"way", std::string(1, letterOf(door.way))}},
            phrase("edit-remove-door", "Remove the door at %1").with(door.cells[0]),
            door.cells,
            changeOf<Level>(
                [index](Level& level) { level.doors.erase(level.doors.begin() + std::ptrdiff_t(index)); })};
}

/// Of the wall at a cell, the fences below it and to its right, and the doors that begin there.
void addBarrierRemovals(const Level& level, Cell at, std::vector<Edit>& edits) {
    if (level.board[at] == Tile::Wall && !carriesDoor(level, at))
        edits.push_back(
            boardEdit("remove-wall", at, Tile::Floor, phrase("edit-remove-wall", "Remove the wall at %1")));
    for (const Direction way : {Direction::Right, Direction::Down})
        if (hasFence(level, {at, way}))
            edits.push_back(fenceEdit({at, way}, false));
    for (std::size_t i = 0; i < level.doors.size(); ++i)
        if (!level.doors[i].cells.empty() && level.doors[i].cells[0] == at)
            edits.push_back(doorRemoval(level.doors[i], i));
}

} // namespace

std::vector<Edit> singleEditsAt(const Level& level, Cell at) {
    const Board board(level);
    std::vector<Edit> edits;
    addBarrierRemovals(level, at, edits);
    if (!board.ownerOf(at) && level.board[at] == Tile::Floor && !carriesDoor(level, at))
        edits.push_back(boardEdit("add-wall", at, Tile::Wall, phrase("edit-add-wall", "Add a wall at %1")));
    for (const Side side : {Side{at, Direction::Right}, Side{at, Direction::Down}})
        if (!level.fences.empty() && !hasFence(level, side) && mayHaveFence(level, side) &&
            level.board[at] != Tile::Wall && level.board[side.beyond()] != Tile::Wall)
            edits.push_back(fenceEdit(side, true));
    addPieceEdits(level, board, at, edits);
    return edits;
}

std::vector<Edit> removalsAt(const Level& level, Cell at) {
    std::vector<Edit> edits;
    addPieceRemoval(level, at, edits);
    addBarrierRemovals(level, at, edits);
    if (level.board[at] == Tile::Gate)
        edits.push_back(
            boardEdit("remove-gate", at, Tile::Floor, phrase("edit-remove-gate", "Remove the gate at %1")));
    return edits;
}

Edit restartEdit(const Level& level, const Position& position) {
    const Corners matched = matchedToStart(level, position);
    std::vector<Cell> touched;
    for (std::size_t i = 0; i < level.pieces.size(); ++i)
        if (const Piece& piece = level.pieces[i]; piece.at != matched[i])
            for (const Cell corner : {piece.at, matched[i].value_or(piece.at)})
                std::ranges::copy(piece.cellsAt(corner), std::back_inserter(touched));
    return {"restart",
            matched[0].value_or(level.pieces[0].at),
            {},
            phrase("edit-restart", "Start from the farthest position"),
            touched,
            [matched](bw::Level& edited) {
                static_cast<Level&>(edited) =
                    static_cast<const Level&>(*edited.startingAt(positionOf(matched)));
            }};
}

} // namespace bw::sliding
