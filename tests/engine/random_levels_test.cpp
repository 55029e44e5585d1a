#include "tests/engine/agreement.h"
#include "tests/reference/naive_search.h"
#include "tests/reference/sample_levels.h"

namespace bw::testing {
namespace {

void checkGraph(const Level& level, Metric metric) {
    const std::optional<NaiveGraph> expected = naiveGraph(level, metric, {}, 2000);
    if (!expected)
        return;
    const auto graph = *explore(level, {.metric = metric});
    REQUIRE(graph->size() == expected->depth.size());
    std::size_t edges = 0;
    std::size_t expectedEdges = 0;
    for (PositionGraph::Node node = 0; node < graph->size(); ++node) {
        edges += graph->successors(node).size();
        expectedEdges += expected->successors[node].size();
        REQUIRE(graph->depthOf(node) == expected->depth[node]);
        REQUIRE(graph->isGoal(node) == level.isWon(graph->position(node)));
    }
    CHECK(edges == expectedEdges);
}

} // namespace

TEST_CASE("random sliding levels agree with the naive search, on both instruction sets") {
    int compared = 0;
    for (std::uint32_t seed = 0; seed < 900; ++seed) {
        CAPTURE(seed);
        compared += checkAgainstNaive(randomSlidingLevel(seed),
                                      {.metric = allMetrics[seed % 3], .useAvx2 = seed % 2 == 0});
    }
    CHECK(compared > 700);
}

TEST_CASE("random rolling levels agree with the naive search") {
    int compared = 0;
    for (std::uint32_t seed = 0; seed < 900; ++seed) {
        CAPTURE(seed);
        compared += checkAgainstNaive(randomRollingLevel(seed), {});
    }
    CHECK(compared > 800);
}

TEST_CASE("a forbidden cell or a frozen piece restricts the search as it does the naive one") {
    int compared = 0;
    for (std::uint32_t seed = 1000; seed < 1300; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const sliding::Level board = randomSlidingLevel(seed);
        const rolling::Level ground = randomRollingLevel(seed);
        compared += checkAgainstNaive(board, {allMetrics[seed % 3], {dice.cell(board.size())}});
        compared += checkAgainstNaive(board, {allMetrics[seed % 3], {std::nullopt, board.pieces.back().id}});
        compared += checkAgainstNaive(
            ground, {std::nullopt, {dice.oneIn(4) ? ground.start[0] : dice.cell(ground.size())}});
    }
    CHECK(compared > 750);
}

TEST_CASE("explored graphs have the naive search's positions, depths and moves") {
    for (std::uint32_t seed = 2000; seed < 2120; ++seed) {
        CAPTURE(seed);
        checkGraph(randomSlidingLevel(seed), allMetrics[seed % 3]);
        checkGraph(randomRollingLevel(seed), Metric::Move);
    }
}

} // namespace bw::testing
