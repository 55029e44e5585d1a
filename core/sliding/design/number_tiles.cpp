#include "core/sliding/design/number_tiles.h"

#include <set>

namespace bw::sliding {

Level numberTiles(Size size) {
    Level level;
    level.board = Grid<Tile>(size, Tile::Floor);
    for (std::size_t i = 0; i + 1 < size.area(); ++i) {
        level.pieces.push_back({std::to_string(i + 1), size.cellAt(i), Shape::rectangle({1, 1})});
        level.goals.push_back({level.pieces.back().id, size.cellAt(i)});
    }
    return level;
}

bool areShuffleableTiles(const Level& level) {
    std::set<Cell> homes;
    std::set<std::string_view> named;
    for (const Goal& goal : level.goals)
        if (!goal.orAlike && named.insert(goal.piece).second)
            homes.insert(goal.at);
    const Size size = level.size();
    const std::size_t tiles = size.area() - 1;
    return std::min(size.rows, size.columns) > 1 && level.pieces.size() == tiles &&
           level.goals.size() == tiles && homes.size() == tiles && level.traits().mechanics.empty() &&
           !firstBlocker(level.validate()) && std::ranges::all_of(level.pieces, [](const Piece& piece) {
               return piece.shape.cells().size() == 1;
           });
}

void shuffleTiles(Level& level, Random& random) {
    std::vector<Piece>& tiles = level.pieces;
    for (const Goal& goal : level.goals)
        tiles[*level.findPiece(goal.piece)].at = goal.at;
    // With the gap at home, the orders that can be solved are those an even number of swaps away.
    while (level.isWon(level.startPosition())) {
        bool isOdd = false;
        for (std::size_t left = tiles.size(); left > 1; --left) {
            const std::size_t other = random.below(left);
            std::swap(tiles[left - 1].at, tiles[other].at);
            isOdd = isOdd != (other != left - 1);
        }
        if (isOdd)
            std::swap(tiles[0].at, tiles[1].at);
    }
}

} // namespace bw::sliding
