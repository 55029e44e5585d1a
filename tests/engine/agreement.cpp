#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include "tests/engine/agreement.h"

#include "tests/reference/naive_search.h"

namespace bw::testing {

void checkSolution(const Level& level, const Verdict& verdict) {
    REQUIRE(verdict.status == Status::Solved);
    CHECK(verdict.length == Length(verdict.moves.size()));
    const std::optional<Diagnostic> fault = faultInSolution(level, verdict.moves, verdict.metric);
    CHECK_MESSAGE(!fault, (fault ? fault->message.english() : std::string()));
}

void checkShortest(const Level& level, const SearchOptions& options, std::optional<Length> expected) {
    const Verdict verdict = solve(level, options);
    if (!expected) {
        CHECK(verdict.status == Status::Unsolvable);
        return;
    }
    checkSolution(level, verdict);
    CHECK(*verdict.length == *expected);
    CHECK(verdict.optimal);
}

void tryEachMethod(const Level& level, Metric metric, std::uint64_t seed, Watch& watch,
                   Incumbent& incumbent) {
    const std::unique_ptr<Puzzle> puzzle = level.compile(metric, {});
    for (const Method& method : puzzle->methods()) {
        Trial trial{1, seed, watch, incumbent};
        if (method.input != Method::Input::BestSolution || incumbent.best())
            Watch::guard([&] { method.run(trial); });
        CHECK_MESSAGE(!incumbent.hasSeenFault(), std::string(method.name));
    }
}

bool checkAgainstNaive(const Level& level, const SearchOptions& options) {
    constexpr std::size_t mostStates = 3000;
    const std::optional<NaiveGraph> graph =
        naiveGraph(level, level.countingMetric(options.metric), options.restriction, mostStates, true);
    if (graph)
        checkShortest(level, options, graph->shortest());
    return graph.has_value();
}

} // namespace bw::testing
