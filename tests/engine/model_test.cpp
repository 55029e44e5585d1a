#include "tests/engine/agreement.h"
#include "tests/reference/sample_levels.h"

namespace bw::testing {
namespace {

std::string blockerOf(const Level& level) {
    const Verdict verdict = solve(level);
    return verdict.status == Status::Invalid ? verdict.reason->message.code : "";
}

template <class AnyLevel, class Change>
std::string blockerAfter(AnyLevel level, Change change) {
    change(level);
    return blockerOf(level);
}

std::string faultOf(const Level& level, const Moves& moves, Metric metric) {
    const std::optional<Diagnostic> fault = faultInSolution(level, moves, metric);
    return fault ? fault->message.code : "";
}

} // namespace

TEST_CASE("each fault of a sliding level has its code") {
    const sliding::Level level = slidingLevel("Ab./-#.", {{"A", {0, 2}}});
    CHECK(blockerOf(level).empty());
    CHECK(blockerAfter(level, [](auto& l) { l.goals.clear(); }) == "no-goal");
    CHECK(blockerAfter(level, [](auto& l) { l.goals[0].piece = "Z"; }) == "unknown-piece");
    CHECK(blockerAfter(level, [](auto& l) { l.goals[0].at = {0, 3}; }) == "goal-off-board");
    CHECK(blockerAfter(level, [](auto& l) { l.pieces[1].at = {0, 0}; }) == "pieces-overlap");
    CHECK(blockerAfter(level, [](auto& l) { l.pieces[1].at = {1, 0}; }) == "piece-on-gate");
    CHECK(blockerAfter(level, [](auto& l) { l.pieces[1].at = {1, 1}; }) == "piece-on-wall");
    CHECK(blockerAfter(level, [](auto& l) { l.pieces[1].at = {-1, 0}; }) == "piece-off-board");
    CHECK(blockerAfter(level, [](auto& l) { l.pieces[1].id = "A"; }) == "duplicate-piece");
    CHECK(blockerAfter(level, [](auto& l) { l.board = Grid({33, 3}, sliding::Tile::Floor); }) ==
          "board-too-large");
}

TEST_CASE("each fault of a rolling level has its code") {
    using rolling::Splitter;
    using rolling::Switch;
    const rolling::Level level = rollingLevel("X..O/E#..");
    CHECK(blockerAfter(level, [](auto& l) { l.switches.push_back(Switch{{0, 1}}); }).empty());
    CHECK(blockerAfter(level, [](auto& l) { l.start.clear(); }) == "no-start");
    CHECK(blockerAfter(level, [](auto& l) { l.goal.clear(); }) == "no-goal");
    CHECK(blockerAfter(level, [](auto& l) { l.start[0] = {1, 1}; }) == "start-on-void");
    CHECK(blockerAfter(level, [](auto& l) { l.goal = {Cell{1, 0}}; }) == "goal-not-on-floor");
    CHECK(blockerAfter(level, [](auto& l) { l.switches.push_back(Switch{{0, 3}}); }) == "cell-shared");
    CHECK(blockerAfter(level, [](auto& l) { l.switches.push_back(Switch{{0, 1}, {}, {{"moat"}}}); }) ==
          "unknown-bridge");
    CHECK(blockerAfter(level, [](auto& l) { l.splitters.push_back(Splitter{{0, 1}, {{0, 2}, {1, 2}}}); }) ==
          "splitter-cells-touch");
    CHECK(blockerAfter(level, [](auto& l) { l.splitters.push_back(Splitter{{0, 1}, {{0, 3}, {1, 1}}}); }) ==
          "splitter-to-void");
}

TEST_CASE("a solution is held against the rules and the metric") {
    const sliding::Level level = slidingLevel("A./#.", {{"A", {1, 1}}});
    const Moves round{{"A", std::nullopt, {Direction::Right, Direction::Down}}};
    CHECK(faultOf(level, round, Metric::Move).empty());
    CHECK(faultOf(level, round, Metric::Slide) == "move-miscounted");
    CHECK(faultOf(level, level.regrouped(round, Metric::Step), Metric::Step).empty());
    CHECK(faultOf(level, {{"A", std::nullopt, {Direction::Down, Direction::Right}}}, Metric::Move) ==
          "move-illegal");
    CHECK(faultOf(level, {}, Metric::Move) == "solution-incomplete");
}

TEST_CASE("flips and turns keep a sliding level's length, and four turns give any level back") {
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        const sliding::Level board = randomSlidingLevel(seed);
        const SearchOptions options{.memory = std::make_shared<MemoryBudget>(8 * mebibyte)};
        if (const Verdict verdict = solve(board, options); verdict.status != Status::Limit)
            for (const auto make : {Transform::flipLeftRight, Transform::flipUpDown, Transform::turnClockwise,
                                    Transform::turnAnticlockwise})
                checkShortest(*board.transformed(make(board.size())), {}, verdict.length);

        for (const LevelPtr level : {board.clone(), randomRollingLevel(seed).clone()}) {
            LevelPtr turned = level;
            for (int i = 0; i < 4; ++i) {
                turned = turned->transformed(Transform::turnClockwise(turned->size()));
                CHECK_FALSE(firstBlocker(turned->validate()));
            }
            CHECK(turned->playsLike(*level));
        }
    }
}

TEST_CASE("what falls off a shrinking board takes its links with it") {
    rolling::Level level = rollingLevel("X...../.....O");
    level.bridges = {{"kept", {{0, 2}, {0, 4}}}, {"lost", {{1, 4}}}};
    level.switches = {{{0, 1}, {}, {{"lost"}, {"kept"}}}};
    level.annotations.locked = {{0, 0}, {0, 5}};
    level.annotations.par.lengths[Metric::Move] = 3;
    const auto cut =
        std::dynamic_pointer_cast<rolling::Level>(level.transformed(Transform::resize({3, 4}, {1, 0})));
    CHECK(cut->goal.empty());
    REQUIRE(cut->bridges.size() == 1);
    CHECK(cut->bridges[0].cells == std::vector<Cell>{{1, 2}});
    REQUIRE(cut->switches[0].effects.size() == 1);
    CHECK(cut->switches[0].effects[0].bridge == "kept");
    CHECK(cut->annotations.locked == std::vector<Cell>{{1, 0}});
    CHECK(cut->annotations.par.lengths.empty());
}

TEST_CASE("changing a copy of a tile map leaves the original alone") {
    rolling::TileMap original({3, 70});
    CHECK(original.setRow(1, std::string(62, '.') + "E#X.E\xff#.") == std::vector{64, 67});
    rolling::TileMap copy = original;
    copy.set({1, 69}, rolling::Tile::Fragile);
    CHECK(original.rowMarks(1) == std::string(62, '.') + "E##.E##.");
    CHECK_FALSE(copy == original);
    copy.set({1, 69}, rolling::Tile::Floor);
    CHECK(copy == original);
}

TEST_CASE("an argument of a message is never read as a pattern") {
    CHECK(phrase("test", "%2 then %1, 100%").with("%2", Cell{1, 2}).english() == "[1, 2] then %2, 100%");
}

} // namespace bw::testing
