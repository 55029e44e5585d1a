#include "tests/reference/naive_figures.h"

#include "tests/reference/sample_levels.h"

#include <algorithm>

namespace bw::testing {
namespace {

std::vector<std::optional<Length>> lengthsToGoal(const NaiveGraph& graph) {
    std::vector<std::optional<Length>> lengths(graph.depth.size());
    for (Length length = 0; length == 0 || std::ranges::count(lengths, std::optional(length - 1)) != 0;
         ++length)
        for (std::size_t node = 0; node < lengths.size(); ++node) {
            const auto isOneNearer = [&](std::size_t next) { return lengths[next] == length - 1; };
            if (!lengths[node] &&
                (graph.isGoal[node] || std::ranges::any_of(graph.successors[node], isOneNearer)))
                lengths[node] = length;
        }
    return lengths;
}

} // namespace

NaiveFigures naiveFigures(const NaiveGraph& graph) {
    NaiveFigures figures;
    const std::vector<std::optional<Length>> lengths = lengthsToGoal(graph);
    figures.deadStates = std::size_t(std::ranges::count(lengths, std::optional<Length>()));
    figures.farthest = *std::max_element(lengths.begin(), lengths.end());
    figures.statesByDepth.resize(std::size_t(graph.depth.back()) + 1);

    const std::optional<Length> shortest = graph.shortest();
    std::vector<std::uint64_t> waysHere(graph.depth.size());
    waysHere[0] = 1;
    for (std::size_t node = 0; node < waysHere.size(); ++node) {
        ++figures.statesByDepth[std::size_t(graph.depth[node])];
        if (graph.isGoal[node] && graph.depth[node] == shortest)
            figures.shortestSolutions += waysHere[node];
        for (const std::size_t next : graph.successors[node])
            if (graph.depth[next] == graph.depth[node] + 1)
                waysHere[next] += waysHere[node];
    }
    return figures;
}

LevelPtr randomLevel(std::uint32_t seed) {
    return seed % 2 == 0 ? randomSlidingLevel(seed).clone() : randomRollingLevel(seed).clone();
}

} // namespace bw::testing
