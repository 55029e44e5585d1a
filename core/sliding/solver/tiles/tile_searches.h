#pragma once

#include "core/search/portfolio.h"
#include "core/sliding/solver/tiles/tile_board.h"

namespace bw::sliding {

// Each is for a board with the right parity.

/// The board that is nearest to home, and a shortest solution of it. The longer this runs, the larger the
/// pattern tables that it builds.
std::pair<std::size_t, GapPath> deepenIteratively(std::span<const TilePosition> boards, Watch& watch);
/// The approximate searches, which are made of a beam and of placing lines.
std::vector<Method> tileMethods(const TilePosition& board,
                                const std::function<Moves(const GapPath&)>& movesAlong);
/// Solves the board by placing an outer row or column at a time. Quick at any size, but far from shortest.
/// Tiles that lie together travel more cheaply together, so up to 6 may be fetched `atOnce`.
GapPath placeLineByLine(TilePosition& board, std::size_t atOnce, Watch& watch);

struct TileStage {
    Stage told; ///< All but the ids, and the tiles' names that its advice takes as arguments.
    std::vector<TileCell> placed;
};
/// Solves the board as a person does: row after row, and the last two rows column after column.
std::pair<GapPath, std::vector<TileStage>> placeRowByRow(const TilePosition& board, Watch& watch);

} // namespace bw::sliding
