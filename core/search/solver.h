#pragma once

#include "core/search/position_graph.h"

namespace bw {

/// Validates and solves a level. Never throws for want of memory: that is a limit.
Verdict solve(const Level& level, const SearchOptions& options = {});
/// The same, but a twentieth of the time goes to approximate searches, and a limit has the best solution
/// that they found as its moves.
Verdict solveKeepingBest(const Level& level, const SearchOptions& options);

/// `solveKeepingBest` from a position that play has reached. The level counts by the options' metric.
Verdict solveFrom(const Level& level, const Position& position, const SearchOptions& options);
/// Solves number tiles as a person does, a row at a time. Any other level is invalid for it.
Verdict solveByRows(const Level& level, const SearchOptions& options = {});

/// A solution of a valid level that is no longer than the given one, found by exact searches among the
/// positions near it, as far as the limits allow. Nothing proves it shortest.
Moves shorten(const Level& level, const Moves& solution, const SearchOptions& options = {});

/// Lists every reachable position, or as many as the limits allow.
/// Fails if the level is invalid or not even its start fits in memory.
Result<std::shared_ptr<const PositionGraph>> explore(const Level& level, const SearchOptions& options = {},
                                                     const PositionGraph::OnLayer& onLayer = {});

} // namespace bw
