#pragma once

#include "core/analysis/shortest_solutions.h"

namespace bw {

/// `analyze` counts routes up to this many.
inline constexpr std::size_t mostRoutesCounted = 100;

/// The shortest solutions that differ in more than the order of their moves. A move is the cells that its
/// mover left and those that it ends on.
class Routes {
public:
    /// Stops at `most` of them, and throws as `Watch::guard` expects. The solutions must outlive this.
    Routes(const Level& level, const ShortestSolutions& solutions, std::size_t most, const Study& study);

    std::size_t size() const { return m_count; }
    /// One of the solutions that take a route.
    Moves movesOf(std::size_t route) const;

private:
    /// The sum of a random 128-bit number for each move, which is the same in whatever order they come.
    using Sum = std::pair<std::uint64_t, std::uint64_t>;
    /// One route from a position to the goal.
    struct Ending {
        Sum sum;
        PositionGraph::Node from = 0;
        std::size_t rest = 0; ///< The ending after its first move, unless it is at the goal.
    };
    class MoveNumbers;

    const PositionGraph& m_graph;
    BudgetVector<Ending> m_endings; ///< The last `m_count` are the routes' own.
    std::size_t m_count = 0;
};

} // namespace bw
