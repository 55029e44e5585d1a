#pragma once

#include "core/sliding/level.h"
#include "editor/tools/area.h"

#include <functional>

// Small changes to a level that is being drawn. Each keeps goals and intents with their pieces.
namespace bw::sliding {

using PieceTest = std::function<bool(const Piece&)>;

/// Where pieces overlap, the one on top.
std::optional<std::size_t> pieceAt(const Level& level, Cell cell);
std::optional<std::size_t> goalOf(const Level& level, const Piece& piece);
/// Whether a piece of the level lies on tiles that it may cover, and clear of the others.
bool liesClear(const Level& level, const Piece& piece);

/// Gives the piece an id unless its own is free. False if the level has all the pieces that it can hold.
bool addPiece(Level& level, Piece piece);
void removePieces(Level& level, const PieceTest& isHit);
void renamePiece(Level& level, Piece& piece, const std::string& id);
/// Gives a piece other cells, at least one. Its goals stay on the board.
void setCells(Level& level, Piece& piece, const std::vector<Cell>& cells);

} // namespace bw::sliding
