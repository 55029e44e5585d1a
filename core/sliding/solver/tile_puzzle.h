#pragma once

#include "core/search/watch.h"
#include "core/sliding/solver/layout.h"

namespace bw::sliding {

/// A level with one empty cell and 1×1 tiles that each have a goal of their own, like the 15-puzzle.
/// Every metric counts its moves alike.
class TilePuzzle {
public:
    static std::optional<TilePuzzle> of(const Layout& layout);

    /// Each move swaps two cells and takes the gap one step, so the two parities change together.
    bool hasWrongParity() const;
    /// Whether it is a plain rectangle, on which the right parity promises a solution, and too large to
    /// sweep.
    bool suitsDeepening() const;
    /// Iterative deepening, bounded by the tiles' distances and their conflicts within rows and columns.
    Verdict solveByDeepening(Watch& watch) const;

private:
    TilePuzzle(const Layout& layout, Grid<Cell> homes, Cell gap)
        : m_layout(&layout), m_homes(std::move(homes)), m_gap(gap) {}

    const Layout* m_layout;
    Grid<Cell> m_homes; ///< Where the tile, the gap or the wall on each cell belongs.
    Cell m_gap;
};

} // namespace bw::sliding
