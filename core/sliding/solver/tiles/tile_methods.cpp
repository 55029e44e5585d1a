#include "core/sliding/solver/tiles/tile_beam.h"
#include "core/sliding/solver/tiles/tile_searches.h"

namespace bw::sliding {
namespace {

GapPath solveByBeam(TilePosition board, const Trial& trial) {
    // A narrower beam has no room for each cell of the gap, and sticks.
    GapPath path =
        searchTileBeam(board, trial.scaled(double(board.tiles.size()) / 2), trial.seed, trial.watch);
    std::ranges::copy(placeLineByLine(board, 1 + trial.seed % 5, trial.watch), std::back_inserter(path));
    return path;
}

/// From the goal to the start, which is home to the tiles once they are named for their cells in it.
GapPath solveBackwards(const TilePosition& board, const Trial& trial) {
    TilePosition inverse{
        {board.frame.size(), board.frame.cellOf(board.gap)}, board.tiles, board.frame.gapHome()};
    for (std::size_t cell = 0; cell < board.tiles.size(); ++cell)
        inverse.tiles[board.tiles[cell]] = TileCell(cell);
    GapPath path = solveByBeam(inverse, trial);
    path.insert(path.begin(), inverse.gap);
    return {path.rbegin() + 1, path.rend()};
}

} // namespace

std::vector<Method> tileMethods(const TilePosition& board,
                                const std::function<Moves(const GapPath&)>& movesAlong) {
    const auto beam = [board, movesAlong](Trial& trial) {
        // Two beams in one direction would make the same mistakes, so trials alternate.
        const GapPath path = trial.seed % 2 == 0 ? solveByBeam(board, trial) : solveBackwards(board, trial);
        trial.offer(movesAlong(withoutReturns(path, board.gap)));
    };
    const auto lines = [board, movesAlong](Trial& trial) {
        TilePosition rest = board;
        trial.offer(movesAlong(withoutReturns(placeLineByLine(rest, 1, trial.watch), board.gap)));
    };
    return {{"lines", Method::Input::StartUnsolved, 1, lines}, {"beam", Method::Input::Start, 3, beam}};
}

} // namespace bw::sliding
