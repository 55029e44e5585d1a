#include "tests/engine/agreement.h"
#include "tests/reference/naive_search.h"
#include "tests/reference/sample_levels.h"

#include <algorithm>

namespace bw::testing {
namespace {

using sliding::Shape;

constexpr std::array<Size, 15> wordBoundarySizes{{{1, 31},
                                                  {1, 32},
                                                  {32, 1},
                                                  {4, 8},
                                                  {3, 11},
                                                  {7, 9},
                                                  {8, 8},
                                                  {2, 32},
                                                  {5, 13},
                                                  {9, 14},
                                                  {4, 32},
                                                  {16, 8},
                                                  {10, 13},
                                                  {15, 17},
                                                  {16, 16}}};

bool isValid(const Level& level) {
    return !firstBlocker(level.validate());
}

void tryToAdd(sliding::Level& level, const sliding::Piece& piece) {
    level.pieces.push_back(piece);
    if (!isValid(level))
        level.pieces.pop_back();
}

/// A level whose mirror image has the same rules and goal, with perhaps one small thing changed.
sliding::Level nearlySymmetricLevel(std::uint32_t seed) {
    Dice dice(seed);
    sliding::Level level =
        slidingLevel(dice.oneIn(2) ? ".AA./..../..../...." : "#AA#/..../..../.--.", {{"A", {2, 1}}});
    for (int i = 0; i < 6; ++i)
        tryToAdd(level, {std::to_string(i), dice.cell(level.size()),
                         Shape::rectangle({dice.between(1, 2), dice.between(1, 2)})});
    const sliding::Level symmetric = level;
    sliding::Piece& last = level.pieces.back();
    switch (dice.below(8)) {
    case 0:
        level.goals[0].at.column = 0;
        break;
    case 1:
        level.board[{dice.between(1, 3), 0}] = sliding::Tile::Wall;
        break;
    case 2:
        last.shape = Shape({{0, 0}, {1, 0}, {1, 1}});
        break;
    case 3:
        last.axis = sliding::Axis::Vertical;
        break;
    case 4:
        level.goals.push_back({last.id, {0, 0}, dice.oneIn(2)});
        break;
    case 5:
        level.goals = {{last.id, {1, 0}, dice.oneIn(2)},
                       {level.pieces[1 % level.pieces.size()].id, {1, 3}, true}};
        break;
    default:
        break;
    }
    const sliding::Level& chosen = isValid(level) ? level : symmetric;
    return dice.oneIn(2)
               ? chosen
               : dynamic_cast<sliding::Level&>(*chosen.transformed(Transform::turnClockwise(level.size())));
}

/// A board of exactly this size, filled with tiles but for the corner that is the goal.
sliding::Level crowdedLevel(Size size, std::uint32_t seed) {
    Dice dice(seed);
    const Cell last{size.rows - 1, size.columns - 1};
    const Cell corner = dice.oneIn(2) ? last : Cell{};
    const Cell inward = size.rows < 3 || (size.columns > 1 && dice.oneIn(2)) ? Cell{0, 1} : Cell{1, 0};
    const Cell step = corner == last ? Cell{} - inward : inward;
    sliding::Level level;
    level.board = Grid(size, sliding::Tile::Floor);
    level.pieces.push_back({"A", corner + step + step, Shape::rectangle({1, 1})});
    level.goals.push_back({"A", corner});
    forEachCell(size, [&](Cell cell) {
        if (distance(cell, corner) > 4 && dice.oneIn(3))
            tryToAdd(level, {toString(cell), cell, Shape::rectangle({1, 2})});
        if (cell != corner)
            tryToAdd(level, {toString(cell), cell, Shape::rectangle({1, 1})});
    });
    return level;
}

/// The positions that a search visits when the goal can be neither met nor dismissed at once.
std::uint64_t statesOfFullSweep(sliding::Level level, std::vector<sliding::Goal> goals,
                                const SearchOptions& options) {
    level.goals = std::move(goals);
    const Verdict verdict = solve(level, options);
    CHECK(verdict.status == Status::Unsolvable);
    return verdict.states;
}

} // namespace

TEST_CASE("the classic layout takes 81 moves, 90 slides and 116 steps") {
    for (const bool useAvx2 : {false, true})
        for (const int threads : {1, 3}) {
            checkShortest(classicLevel(), {.metric = Metric::Move, .threads = threads, .useAvx2 = useAvx2},
                          81);
            checkShortest(classicLevel(), {.metric = Metric::Slide, .threads = threads, .useAvx2 = useAvx2},
                          90);
            checkShortest(classicLevel(), {.metric = Metric::Step, .threads = threads, .useAvx2 = useAvx2},
                          116);
        }
}

TEST_CASE("pruning loses no position: the classic layout has 25955, of which 67 are their own mirror image") {
    const auto graph = *explore(classicLevel());
    CHECK(graph->size() == 25955);
    for (const Metric metric : allMetrics)
        for (const bool useAvx2 : {false, true}) {
            const SearchOptions options{.metric = metric, .useAvx2 = useAvx2};
            CHECK(statesOfFullSweep(classicLevel(), {{"A", {0, 0}}, {"A", {3, 1}}}, options) == 25955);
            CHECK(statesOfFullSweep(classicLevel(), {{"A", {0, 1}}, {"A", {3, 1}}}, options) ==
                  (25955 + 67) / 2);
        }
}

TEST_CASE("threads visit each position exactly once, with keys of one word and of two") {
    // With a piece in two places at once as the goal, a sweep visits every arrangement.
    const sliding::Level narrowKeys = slidingLevel("Abcde/f..../...../.....");
    const sliding::Level wideKeys = slidingLevel(
        "Abc......./........../........../........../........../........../........../..........");
    for (const int threads : {1, 2, 5}) {
        CHECK(statesOfFullSweep(narrowKeys, {{"A", {0, 0}}, {"A", {1, 1}}}, {.threads = threads}) ==
              20 * 11628);
        CHECK(statesOfFullSweep(wideKeys, {{"A", {0, 0}}, {"A", {1, 1}}},
                                {.metric = Metric::Slide, .threads = threads}) == 80 * 3081);
    }
}

TEST_CASE("the length does not depend on the threads, and one thread always gives the same moves") {
    const sliding::Level level = slidingLevel("BAAC/BAAC/DEEF/.GH./I..J", {{"A", {3, 1}}});
    const Verdict alone = solve(level);
    CHECK(solve(level).moves == alone.moves);
    CHECK(solve(level, {.useAvx2 = false}).moves == alone.moves);
    for (const int threads : {2, 4})
        checkShortest(level, {.threads = threads}, alone.length);
}

TEST_CASE("mirror images are merged only where that is sound") {
    int compared = 0;
    for (std::uint32_t seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        compared += checkAgainstNaive(nearlySymmetricLevel(seed), {.metric = allMetrics[seed % 3]});
    }
    CHECK(compared > 300);
}

TEST_CASE("boards on each side of every word size agree with the naive search") {
    std::uint32_t seed = 0;
    for (const Size size : wordBoundarySizes)
        for (const Metric metric : allMetrics) {
            ++seed;
            CAPTURE(seed);
            CHECK(checkAgainstNaive(crowdedLevel(size, seed), {.metric = metric, .useAvx2 = seed % 2 == 0}));
        }
}

TEST_CASE("on each side of every word size, two pieces reach every pair of places") {
    for (const Size size : wordBoundarySizes) {
        if (size.rows < 3 || size.columns < 3)
            continue;
        CAPTURE(size.area());
        sliding::Level level = slidingLevel("bbA");
        level.board = Grid(size, sliding::Tile::Floor);
        const std::size_t pairs = (size.area() - std::size_t(size.rows)) * (size.area() - 2);
        for (const Metric metric : {size.area() < 150 ? Metric::Move : Metric::Slide, Metric::Step})
            CHECK(statesOfFullSweep(level, {{"A", {0, 0}}, {"A", {0, 1}}}, {.metric = metric}) == pairs);
    }
}

TEST_CASE("the largest board is solved") {
    sliding::Level level = slidingLevel("AA/A.", {{"A", {30, 30}}});
    level.board = Grid({32, 32}, sliding::Tile::Floor);
    checkShortest(level, {.metric = Metric::Move}, 1);
    checkShortest(level, {.metric = Metric::Slide}, 2);
    checkShortest(level, {.metric = Metric::Step}, 60);
}

TEST_CASE("a search from both ends agrees with the naive one") {
    int compared = 0;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        sliding::Level level = randomSlidingLevel(seed);
        level.goals = {{level.pieces[0].id, level.pieces[0].at, true}};
        const auto graph = *explore(level, {.memory = std::make_shared<MemoryBudget>(mebibyte)});
        const Position far = graph->position(PositionGraph::Node(graph->size() - 1));
        level.goals.clear();
        for (std::size_t i = 0; i < level.pieces.size(); ++i)
            level.goals.push_back({level.pieces[i].id, *sliding::cornersOf(far)[i], seed % 4 != 0});
        compared += checkAgainstNaive(level, {.metric = allMetrics[seed % 3]});
    }
    CHECK(compared > 200);
}

TEST_CASE("a goal that its piece cannot reach on an empty board needs no search") {
    const Verdict verdict = solve(slidingLevel("AAb#../AA..../c.d#..", {{"A", {0, 4}}}));
    REQUIRE(verdict.status == Status::Unsolvable);
    CHECK(std::string(verdict.reason->message.code) == "goal-out-of-reach");
    CHECK(verdict.states == 0);
}

} // namespace bw::testing
