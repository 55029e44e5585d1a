#pragma once

#include "core/sliding/solver/tiles/tile_board.h"

#include <algorithm>

// What a tile position's cost is a weighted sum of. None of it depends on the size of the board.
namespace bw::sliding {

/// What is on a cell: a tile's offset to its home, cut to some reach either way; the gap; or the outside.
using Heading = std::uint8_t;

constexpr Heading headingOf(Cell toHome, int reach) {
    return Heading((std::clamp(toHome.row, -reach, reach) + reach) * (2 * reach + 1) +
                   std::clamp(toHome.column, -reach, reach) + reach);
}
constexpr Heading gapHeading(int reach) {
    return Heading((2 * reach + 1) * (2 * reach + 1));
}
constexpr Heading outsideHeading(int reach) {
    return Heading(gapHeading(reach) + 1);
}

inline Heading headingOf(const TileFrame& frame, Cell at, TileCell tile, int reach) {
    return tile == frame.gapHome() ? gapHeading(reach) : headingOf(frame.cellOf(tile) - at, reach);
}

/// Cells that are rated together, wherever they lie. Tiles that can follow each other travel cheaply, and
/// those that meet head on or must pass a placed tile do not.
struct TileWindow {
    static constexpr int longReach = 3;
    static constexpr int shortReach = 1;

    std::size_t size;
    std::array<Cell, 4> cells; ///< In reading order.

    constexpr int reach() const { return size == 2 ? longReach : shortReach; }
    /// What it holds is a number in this base, with a digit for each cell and the lowest first.
    constexpr std::size_t base() const { return outsideHeading(reach()) + 1U; }
    constexpr std::size_t placeValue(std::size_t digit) const {
        return digit == 0 ? 1 : base() * placeValue(digit - 1);
    }
};

inline constexpr std::array<TileWindow, 9> tileWindows{{{2, {{{0, 0}, {0, 1}}}},
                                                        {2, {{{0, 0}, {1, 0}}}},
                                                        {2, {{{0, 0}, {1, 1}}}},
                                                        {2, {{{0, 0}, {1, -1}}}},
                                                        {2, {{{0, 0}, {0, 2}}}},
                                                        {2, {{{0, 0}, {2, 0}}}},
                                                        {3, {{{0, 0}, {0, 1}, {0, 2}}}},
                                                        {3, {{{0, 0}, {1, 0}, {2, 0}}}},
                                                        {4, {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}}}}};

/// The measures of one cell, each with a weight of its own. These weights come first.
using CellFeatures = std::array<float, 20>;
CellFeatures featuresOf(const TileFrame& frame, TileCell cell, TileCell tile);

/// The number of a window's weight, by what it holds. Turned and mirrored contents share one.
using WeightNumbers = std::array<std::vector<std::uint16_t>, tileWindows.size()>;
const WeightNumbers& weightNumbers();

} // namespace bw::sliding
