#pragma once

#include "core/model/grid.h"
#include "core/search/verdict.h"

namespace bw {

/// What needs no list of every position. A figure that does not suit the level is absent.
struct QuickFigures {
    /// A piece, and those that lie at the start where it must go.
    struct Blockage {
        std::string piece;
        std::vector<std::string> blockers;
    };

    /// Where pieces must leave: the moves of the solution that take nothing through a door. It is the level's
    /// own figure only if the solution is a shortest one.
    std::optional<Length> detours;
    /// Those that can go through a door at the start or, where none must leave, those that can move.
    std::optional<std::size_t> freePieces;
    std::optional<double> fill;      ///< The share of the floor that pieces cover.
    std::vector<Blockage> blockages; ///< In the order in which the solution first moves them.
};

/// Of a valid level, with the verdict's moves as the solution in hand.
QuickFigures quickFiguresOf(const Level& level, const Verdict& verdict);

/// How often some legal moves enter each cell.
Grid<float> heatOf(const Level& level, const Moves& moves);

} // namespace bw
