#pragma once

#include "core/model/geometry.h"

#include <utility>
#include <vector>

namespace bw::sliding {

/// A cell of a rectangle of tiles, in reading order. A tile goes by the cell that is its home.
using TileCell = std::uint8_t;
/// The cells that the gap goes to, one after another.
using GapPath = std::vector<TileCell>;

/// What never changes in a tile puzzle.
class TileFrame {
public:
    TileFrame(Size size, Cell gapHome);

    Size size() const { return m_size; }
    TileCell gapHome() const { return m_gapHome; }
    Cell cellOf(TileCell cell) const { return m_cells[cell]; }
    int steps(TileCell a, TileCell b) const { return distance(m_cells[a], m_cells[b]); }
    const std::vector<TileCell>& neighbours(TileCell cell) const { return m_neighbours[cell]; }

    /// The tiles' steps from home, and two more for each that must leave its own line to let others pass.
    int lowerBound(const TileCell* tiles) const;
    /// How the second part of that changes when the tile on `from` slides into the gap, `to`.
    int detourChange(const TileCell* tiles, TileCell from, TileCell to) const {
        const Cell home = m_cells[tiles[from]];
        const Cell a = m_cells[from];
        const Cell b = m_cells[to];
        const bool changesRow = a.row != b.row;
        const bool leaves = changesRow ? home.row == a.row : home.column == a.column;
        if (!leaves && (changesRow ? home.row != b.row : home.column != b.column))
            return 0;
        const TileCell place = leaves ? from : to;
        const int detours = detoursOwedTo(tiles, tiles[from], place, changesRow);
        return leaves ? -detours : detours;
    }

private:
    /// In the row or column through `place`, with `tile` there.
    int detours(const TileCell* tiles, TileCell tile, TileCell place, bool isRow) const;
    int detoursOwedTo(const TileCell* tiles, TileCell tile, TileCell place, bool isRow) const;
    template <class Visit>
    void forEachNative(const TileCell* tiles, TileCell tile, TileCell place, bool isRow, Visit visit) const;

    Size m_size;
    TileCell m_gapHome;
    std::vector<Cell> m_cells;
    std::vector<std::vector<TileCell>> m_neighbours;
};

struct TilePosition {
    TileFrame frame;
    std::vector<TileCell> tiles; ///< By cell. The gap's holds the frame's `gapHome`.
    TileCell gap;

    void moveGapTo(TileCell cell) { std::swap(tiles[std::exchange(gap, cell)], tiles[cell]); }
};

/// The path without the steps that only take back the one before.
GapPath withoutReturns(const GapPath& path, TileCell start);

} // namespace bw::sliding
