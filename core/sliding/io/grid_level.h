#pragma once

#include "core/sliding/io/grid_frame.h"

namespace bw::sliding {

/// The cells of one piece.
struct Patch {
    std::string mark;
    std::vector<Cell> cells; ///< In reading order.
};

/// Cuts a grid into pieces as the legend says. Throws Refusal where a mark does not fit its shape.
std::vector<Patch> patchesOf(Marks marks, const Legend& legend);

/// Pieces that share a mark get numbered ids, and the mark as their label.
void addPieces(Level& level, const std::vector<Patch>& patches);
const std::string& markOf(const Piece& piece);

/// The level that a grid shows, with the goals of the second grid or else Huarong Dao's. Throws Refusal.
std::shared_ptr<Level> levelOfGrids(const FramedGrids& grids, const Legend& legend,
                                    const ReadOptions& options, Entry& entry);

/// The lone 2×2 piece of a 5×4 board, which needs no second grid to say where it goes; or null.
const Piece* classicTarget(const Level& level);

/// Huarong Dao's shapes: the square, the two of two cells, and the single.
inline constexpr std::array<Size, 4> classicShapes{{{2, 2}, {1, 2}, {2, 1}, {1, 1}}};

/// Whether the pieces are those in the toy's box: the square, five of two cells and four singles.
bool isClassicSet(const std::vector<Patch>& patches);

/// Whether some mark stands in several places.
bool repeatsMarks(const Marks& marks);

inline Message secondGridIsGoal() {
    return phrase("assumed-goal-grid", "The second grid is taken as the goal.");
}

} // namespace bw::sliding
