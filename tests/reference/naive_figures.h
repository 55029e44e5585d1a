#pragma once

#include "tests/reference/naive_search.h"

namespace bw::testing {

/// The figures of `analyze`, worked out the slow and plain way.
struct NaiveFigures {
    std::size_t deadStates = 0;
    std::uint64_t shortestSolutions = 0;
    std::optional<Length> farthest;
    std::vector<std::size_t> statesByDepth;
};

NaiveFigures naiveFigures(const NaiveGraph& graph);

/// A random level of one family or the other.
LevelPtr randomLevel(std::uint32_t seed);

} // namespace bw::testing
