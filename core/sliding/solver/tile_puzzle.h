#pragma once

#include "core/search/portfolio.h"
#include "core/sliding/solver/move_table.h"
#include "core/sliding/solver/tiles/tile_board.h"

namespace bw::sliding {

/// A table with one vacancy, single cells, and only a few ways for them to end, like the 15-puzzle.
/// Every metric counts its moves alike.
class TilePuzzle {
public:
    /// The table must outlive the result.
    static std::optional<TilePuzzle> of(const MoveTable& table);

    bool hasWrongParity() const { return m_endings.empty(); }
    /// Whether every tile can go everywhere on a full rectangle, where the right parity promises a solution.
    bool isPlainRectangle() const;
    /// Whether it is one that is also too large to search breadth first.
    bool suitsDeepening() const;

    // These are for a plain rectangle, as in Puzzle.
    Verdict solveByDeepening(Watch& watch) const;
    Verdict solveByRows(Watch& watch) const;
    std::vector<Method> methods() const;
    bool isProofInReach(Length lowerBound, Length length) const;

private:
    /// For each cell of the floor, where the tile or the gap that starts there ends.
    using Ending = std::map<Cell, Cell>;

    /// The puzzle with one ending, on a frame that is turned and flipped in a standard way. So it does not
    /// matter how the level lies, and more levels share pattern tables.
    struct View {
        TilePosition board;
        std::vector<Cell> cells; ///< The level's, for each of the frame's.
    };

    explicit TilePuzzle(const MoveTable& table) : m_table(&table) {}

    /// The nearest ending comes first.
    std::vector<View> views() const;
    View viewOf(const Ending& ending) const;
    View viewOn(Size size, std::vector<Cell> cells, const Ending& ending) const;
    Moves movesAlong(const View& view, const GapPath& path) const;

    const MoveTable* m_table;
    Cell m_gap;
    std::vector<Ending> m_endings; ///< Those with the right parity.
};

} // namespace bw::sliding
