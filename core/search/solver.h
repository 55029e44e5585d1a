#pragma once

#include "core/search/position_graph.h"

namespace bw {

/// Validates and solves a level. Never throws for want of memory: that is a limit.
Verdict solve(const Level& level, const SearchOptions& options = {});

/// Lists every reachable position on the calling thread, or as many as the limits allow.
/// Fails if the level is invalid or not even its start fits in memory.
Result<std::shared_ptr<const PositionGraph>> explore(const Level& level, const SearchOptions& options = {});

} // namespace bw
