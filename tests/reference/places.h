#pragma once

#include "core/rolling/rules.h"
#include "core/sliding/level.h"

namespace bw::testing {

/// The corners of the pieces that are on the board.
inline std::vector<Cell> piecePlaces(const Position& position) {
    std::vector<Cell> cells;
    for (const std::optional<Cell>& corner : sliding::cornersOf(position))
        if (corner)
            cells.push_back(*corner);
    return cells;
}

inline std::vector<Cell> blockCells(const Position& position) {
    return rolling::stanceOf(position).block.cells();
}

} // namespace bw::testing
