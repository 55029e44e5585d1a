#pragma once

#include "core/design/recipe.h"
#include "core/sliding/level.h"

namespace bw::sliding {

/// What sets one recipe's layouts apart from another's.
struct LayoutStyle {
    /// The empty board, with the first piece on its goal; or the order's model, whose pieces are only moved.
    Level bare;
    /// The other pieces, each listed as often as it should be drawn.
    std::vector<Piece> kinds;
    /// The most of them that a fresh layout has.
    std::size_t firstPieces = 0;
    /// Whether boards are filled up to their last few cells, or only as far as pays.
    bool isPacked = false;
    /// Whether a change is dropped unless the start still lies far from the goal. Where graphs are few and
    /// small it pays to list them all instead.
    bool isScreened = true;
    /// What a first attempt may spend on the graph of one layout. Loose layouts, whose graphs are the
    /// largest, are seldom the hardest.
    std::size_t graphBytes = 0;
};

/// Swaps or moves a few pieces at a time. Where moves can be undone, the start always goes to the position
/// farthest from the goal.
std::unique_ptr<Mutator> makeMutator(const Mutator::Context& context, LayoutStyle style);

} // namespace bw::sliding
