#include "tests/engine/agreement.h"
#include "tests/reference/sample_levels.h"

namespace bw::testing {

TEST_CASE("the sample of POJ 3322 takes 10 rolls") {
    checkShortest(rollingLevel("#######/#..X###/#..##O#/#....E#/#....E#/#.....#/#######"), {}, 10);
}

TEST_CASE("the wavefront agrees with the whole graph across patch and chunk edges") {
    for (const int side : {7, 8, 9, 16, 17, 63, 64, 65, 130})
        for (const int holeOdds : {5, 8, 1000}) {
            CAPTURE(side);
            const rolling::Level level = rollingField(side, holeOdds);
            const auto graph = *explore(level);
            std::optional<Length> shortest;
            for (PositionGraph::Node node = 0; node < graph->size() && !shortest; ++node)
                if (graph->isGoal(node))
                    shortest = graph->depthOf(node);
            checkShortest(level, {}, shortest);
            CHECK(solve(level, {.wantMoves = false}).length == shortest);
        }
}

TEST_CASE("the far corner of the largest board is reached, with and without a switch") {
    rolling::Level level;
    level.tiles = rolling::TileMap({rolling::maxSide, rolling::maxSide});
    for (int i = 1; i < rolling::maxSide; ++i) {
        level.tiles.set({1, i}, rolling::Tile::Floor);
        level.tiles.set({i, rolling::maxSide - 1}, rolling::Tile::Floor);
    }
    level.start = {{1, 1}};
    level.goal = {{rolling::maxSide - 1, rolling::maxSide - 1}};
    checkShortest(level, {}, 2728);
    level.bridges = {{"a", {{500, rolling::maxSide - 1}}}};
    checkShortest(level, {}, std::nullopt);
    level.switches = {{{1, 4}, rolling::SwitchKind::Heavy, {{"a", rolling::Action::Extend}}}};
    checkShortest(level, {}, 2728);
}

TEST_CASE("the general search visits the same positions on any number of threads") {
    rolling::Level level = rollingField(30, 10);
    level.splitters = {{{0, 3}, {{0, 0}, {2, 2}}}};
    checkShortest(level, {.threads = 3}, solve(level).length);
    level.bridges = {{"moat", {{27, 29}, {28, 29}, {29, 28}, {29, 27}}}};
    const Verdict verdict = solve(level, {.threads = 3});
    CHECK(verdict.status == Status::Unsolvable);
    CHECK(verdict.states == (*explore(level))->size());
}

TEST_CASE("the 64th bridge works like the first") {
    rolling::Level level = rollingLevel("X" + std::string(68, '.') + "O");
    rolling::Switch trigger{{0, 1}};
    for (int i = 0; i < 64; ++i) {
        level.bridges.push_back({std::to_string(i), {{0, 3 + i}}});
        trigger.effects.push_back({std::to_string(i), rolling::Action::Extend});
    }
    level.switches = {trigger};
    checkShortest(level, {}, 46);
    level.switches[0].effects.pop_back();
    checkShortest(level, {}, std::nullopt);
}

TEST_CASE("a block may start on a fragile tile, but not return to stand on it") {
    rolling::Level level = rollingLevel("O..X...");
    level.tiles.set({0, 3}, rolling::Tile::Fragile);
    checkShortest(level, {}, 2);
    const Transition lying = level.play(level.startPosition(), {.path = {Direction::Right}});
    CHECK(std::string(level.play(lying.to, {.path = {Direction::Left}}).refusal->message.code) ==
          "tile-breaks");
}

} // namespace bw::testing
