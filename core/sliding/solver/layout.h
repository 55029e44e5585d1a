#pragma once

#include "core/sliding/solver/cell_set.h"

namespace bw::sliding {

/// Pieces that the search need not tell apart.
struct Group {
    Shape shape;
    Axis axis = Axis::Free;
    std::vector<std::size_t> members; ///< Indexes into the level's pieces.
    /// Where a member's corner can arrive, were the board otherwise empty.
    CellSet places;
};

/// A goal: a member of one of these groups has its corner at `at`.
struct Target {
    Cell at;
    std::vector<std::size_t> groups;
    std::size_t piece; ///< The piece that the level names.
};

/// One counted move of whichever member of a group has its corner at `from`.
struct Hop {
    std::size_t group;
    Cell from;
    Cell to;
};

/// Each group's corners in one position.
using Arrangement = std::vector<std::vector<Cell>>;

/// A valid level, digested for search.
struct Layout {
    Layout(const Level& source, Metric counting, const Restriction& restriction);

    /// The moves, on the user's own pieces and with their routes, that make these hops from the start.
    Moves movesFor(std::span<const Hop> hops) const;
    /// Whether a member of the group starts there or can arrive there.
    bool mayLieAt(const Group& group, Cell corner) const;
    Arrangement startArrangement() const;
    /// The winning position, if the goals leave only one.
    std::optional<Arrangement> onlyGoalPosition() const;

    Level level;
    Metric metric;
    std::vector<Group> groups;
    std::vector<Target> targets;
    /// False if a piece starts on the forbidden cell, to which it cannot return.
    bool isReversible = true;
};

} // namespace bw::sliding
