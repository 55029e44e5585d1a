#pragma once

#include "core/search/watch.h"
#include "core/sliding/solver/tiles/tile_board.h"

namespace bw::sliding {

/// Brings a few tiles at a time to where they are wanted, without moving those that it has fixed.
class TilePlacer {
public:
    /// `thrift`, from 0 to 7, is how much it minds whether the other tiles that it moves get nearer to home.
    TilePlacer(TilePosition& board, int thrift, Watch& watch)
        : m_board(board), m_thrift(thrift), m_watch(watch), m_isFixed(board.tiles.size()) {}

    /// Takes each of up to 7 tiles to its cell.
    void bring(const std::vector<TileCell>& tiles, const std::vector<TileCell>& cells);
    void follow(std::span<const TileCell> way);
    /// Takes them home, and fixes them there.
    void place(const std::vector<TileCell>& tiles);
    /// Those whose homes are in a rectangle, in reading order.
    std::vector<TileCell> tilesBetween(Cell from, Cell to) const;
    /// The moves since the last call.
    GapPath takePath() { return std::exchange(m_path, {}); }

private:
    /// The gap's cell, then those of the tiles that are being brought.
    using Watched = std::array<TileCell, 8>;

    int estimate(const Watched& watched, const std::vector<TileCell>& cells) const;

    TilePosition& m_board;
    int m_thrift;
    Watch& m_watch;
    std::vector<bool> m_isFixed;
    GapPath m_path;
};

} // namespace bw::sliding
