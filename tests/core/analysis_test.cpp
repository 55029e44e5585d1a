#include "core/analysis/claims.h"
#include "core/analysis/insight.h"
#include "core/analysis/position_map.h"
#include "core/design/family_design.h"
#include "core/design/what_if.h"
#include "core/rolling/mechanics.h"
#include "core/sliding/mechanics.h"
#include "tests/reference/naive_figures.h"
#include "tests/reference/sample_levels.h"

#include <QTest>

#include <rapidcheck.h>

#include <cmath>
#include <set>

using namespace bw;
using namespace bw::testing;

namespace {

struct AnalysisCase {
    LevelPtr level;
    Metric metric = Metric::Move;
    NaiveGraph graph;

    Study study() const {
        SearchOptions options;
        options.metric = metric;
        return Study(options);
    }
};

AnalysisCase drawAnalysisCase(std::size_t mostStates = 1500) {
    const auto seed = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>());
    const LevelPtr level = randomLevel(seed);
    const Metric metric = allMetrics[seed / 2 % 3];
    const std::optional<NaiveGraph> graph = naiveGraph(*level, metric, {}, mostStates);
    RC_PRE(graph.has_value());
    return {level, metric, *graph};
}

Study studyWithin(std::size_t bytes) {
    SearchOptions options;
    options.memory = std::make_shared<MemoryBudget>(bytes);
    return Study(options);
}

Claim checked(const Level& level, decltype(Intent::claim) claim, const Study& study = Study()) {
    return ClaimChecker(level, study).check({std::move(claim)});
}

using MovedCells = std::pair<std::vector<Cell>, std::vector<Cell>>;
using Route = std::multiset<MovedCells>;

Route routeOf(const Level& level, const Moves& moves) {
    Route route;
    Position position = level.startPosition();
    for (const Move& move : moves) {
        const Transition played = level.play(position, move);
        const bool arrives = played.find(&rolling::event::split) || played.find(&rolling::event::teleported);
        route.emplace(played.route.front(), played.find(&sliding::event::left) ? std::vector<Cell>()
                                            : arrives                          ? level.leadCells(played.to)
                                                                               : played.route.back());
        position = played.to;
    }
    return route;
}

/// Writes out every shortest solution in turn.
std::set<Route> routesByBruteForce(const Level& level, const PositionGraph& graph, Length length) {
    std::set<Route> routes;
    std::vector<std::vector<PositionGraph::Node>> paths{{0}};
    for (Length depth = 1; depth <= length; ++depth) {
        RC_PRE(paths.size() < 3000U);
        for (const std::vector<PositionGraph::Node>& path : std::exchange(paths, {}))
            for (const PositionGraph::Node next : graph.successors(path.back()))
                if (graph.depthOf(next) == depth)
                    paths.emplace_back(path).push_back(next);
    }
    for (const std::vector<PositionGraph::Node>& path : paths)
        if (graph.isGoal(path.back()))
            routes.insert(routeOf(level, graph.movesAlong(path)));
    return routes;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theClassicHasTheContractsFigures() {
        const Insight insight = analyze(classicLevel(), Study());
        QCOMPARE(insight.verdict.length, 81);
        QCOMPARE(insight.states, 25955U);
        QCOMPARE(insight.deadStates, 0U);
        QCOMPARE(insight.shortestSolutions, "256");
        QCOMPARE(insight.routes, 8U);
        QCOMPARE(insight.farthest, 93);
    }

    void routesAreSolutionsThatDifferInMoreThanOrder() {
        QVERIFY(rc::check([] {
            const AnalysisCase drawn = drawAnalysisCase(500);
            const Level& level = *drawn.level;
            const Insight insight = analyze(level, drawn.study(), InsightScope::WithCells);
            const std::set<Route> expected = routesByBruteForce(
                level, **explore(level, drawn.study().options()), drawn.graph.shortest().value_or(0));
            RC_ASSERT(insight.routes == std::min(expected.size(), mostRoutesCounted));
            std::set<Route> replayed;
            for (const Moves& moves : insight.routeSolutions) {
                RC_ASSERT(!faultInSolution(level, moves, level.countingMetric(drawn.metric)));
                RC_ASSERT(expected.contains(*replayed.insert(routeOf(level, moves)).first));
            }
            RC_ASSERT(replayed.size() == insight.routes);
            RC_ASSERT(checked(level, Intent::RoutesAtMost{2}, drawn.study()).holds == (expected.size() <= 2));
        }));
    }

    void routesAreCountedUpToAHundredUnlessAnIntentAllowsMore() {
        // A lone piece crosses a 6×6 board in C(10, 5) ways.
        sliding::Level level = slidingLevel("A...../....../....../....../....../......", {{"A", {5, 5}}});
        level.metric = Metric::Step;
        const Insight insight = analyze(level, Study(), InsightScope::WithCells);
        QCOMPARE(insight.routes, 100U);
        QVERIFY(!faultInSolution(level, insight.routeSolutions.at(99), Metric::Step));
        QCOMPARE(checked(level, Intent::RoutesAtMost{251}).holds, false);
        QCOMPARE(checked(level, Intent::RoutesAtMost{252}).holds, true);
    }

    void aCubeThatArrivesOnACellUsesIt() {
        rolling::Level level = rollingLevel("X...#.....O");
        level.splitters = {{{0, 3}, {{0, 6}, {0, 8}}}};
        QCOMPARE(checked(level, Intent::Needs{Cell{0, 6}}).holds, true);
        QCOMPARE(checked(level, Intent::Needs{Cell{0, 5}}).holds, false);
    }

    void aDeadEndIsShownByTheMovesIntoIt() {
        rolling::Level level = rollingLevel("...X..O");
        QCOMPARE(checked(level, Intent::NoDeadEnds()).holds, true);
        level.tiles.set({0, 3}, rolling::Tile::Crumbling);
        const Claim claim = checked(level, Intent::NoDeadEnds());
        QCOMPARE(claim.holds, false);
        QCOMPARE(spell(claim.counterExample->at(0).path), "L");
    }

    void figuresAgreeWithTheNaiveSearch() {
        QVERIFY(rc::check([] {
            const AnalysisCase drawn = drawAnalysisCase();
            const NaiveFigures expected = naiveFigures(drawn.graph);
            const Insight insight = analyze(*drawn.level, drawn.study(), InsightScope::WithCells);
            RC_ASSERT(insight.stoppedBy == StopCause::None);
            RC_ASSERT(insight.verdict.length == drawn.graph.shortest());
            RC_ASSERT(insight.states == drawn.graph.depth.size());
            RC_ASSERT(insight.deadStates == expected.deadStates);
            RC_ASSERT(insight.farthest == expected.farthest);
            RC_ASSERT(insight.shortestSolutions == std::to_string(expected.shortestSolutions));
            RC_ASSERT(insight.statesByDepth == expected.statesByDepth);
            RC_ASSERT(insight.heat.has_value() != insight.approach.has_value());
        }));
    }

    void solutionsAreCountedPast64Bits() {
        // A lone piece crosses a 32×32 board in C(62, 31) ways; with a second beside it, in far more.
        sliding::Level level;
        level.board = Grid({32, 32}, sliding::Tile::Floor);
        level.metric = Metric::Step;
        level.pieces = {{"A", {0, 0}, sliding::Shape::rectangle({1, 1})}};
        level.goals = {{"A", {31, 31}}};
        QCOMPARE(analyze(level, Study()).shortestSolutions, "465428353255261088");

        for (int column = 0; column < 32; ++column)
            level.board[{30, column}] = sliding::Tile::Wall;
        level.pieces.push_back({"B", {31, 0}, sliding::Shape::rectangle({1, 1})});
        level.goals = {{"A", {29, 31}}, {"B", {31, 31}}};
        // 91! / (29! 31! 31!)
        QCOMPARE(analyze(level, Study()).shortestSolutions, "226149079624724531598114428533202566740480");
    }

    void aPartialFigureIsNeverGivenAsExact() {
        int partial = 0;
        for (std::size_t bytes = 4096; bytes < 8 * mebibyte; bytes *= 2) {
            const Insight insight = analyze(classicLevel(), studyWithin(bytes));
            partial += int(insight.stoppedBy == StopCause::Memory);
            QCOMPARE(insight.verdict.length.value_or(81), 81);
            QCOMPARE(insight.states.value_or(25955), 25955U);
            QCOMPARE(insight.deadStates.value_or(0), 0U);
            QCOMPARE(insight.farthest.value_or(93), 93);
            QVERIFY(!insight.shortestSolutions || insight.shortestSolutions == "256");
            QVERIFY(insight.stoppedBy != StopCause::None || (insight.farthest && insight.shortestSolutions));
        }
        QVERIFY(partial > 0);
    }

    void heatFollowsTheRoutesOfShortestSolutions() {
        const Grid<float> heat =
            *analyze(slidingLevel("A../##./B#.", {{"A", {2, 2}}}), Study(), InsightScope::WithCells).heat;
        for (const Cell cell : {Cell{0, 1}, Cell{0, 2}, Cell{1, 2}, Cell{2, 2}})
            QCOMPARE(heat[cell], 1.0F);
        QCOMPARE((heat[{2, 0}]), 0.0F);

        sliding::Level fork = slidingLevel("A./..", {{"A", {1, 1}}});
        fork.metric = Metric::Step;
        QCOMPARE(((*analyze(fork, Study(), InsightScope::WithCells).heat)[{0, 1}]), 0.5F);

        rolling::Level split = rollingLevel("X...#.....O");
        split.splitters = {{{0, 3}, {{0, 6}, {0, 8}}}};
        QCOMPARE(((*analyze(split, Study(), InsightScope::WithCells).heat)[{0, 3}]), 1.0F);
    }

    void anUnsolvableLevelShowsItsClosestApproach() {
        const Insight insight = analyze(rollingLevel("X...#.O"), Study(), InsightScope::WithCells);
        QCOMPARE(insight.approach->moves.size(), 2U);
        QCOMPARE(insight.approach->gap, 3);
        QVERIFY((insight.approach->reachable[{0, 3}] != 0));
        QVERIFY((insight.approach->reachable[{0, 5}] == 0));
    }

    void everySingleEditIsValidNewAndRightlyJudged() {
        QVERIFY(rc::check([] {
            const AnalysisCase drawn = drawAnalysisCase(100);
            const FamilyDesign& design = designOf(*drawn.level);
            const auto sampled = *rc::gen::inRange(0U, 16U);
            std::set<std::string> seen{design.fingerprint(*drawn.level)};
            whatIf(*drawn.level, drawn.study(), [&](const EditOutcome& outcome) {
                const LevelPtr edited = outcome.edit.appliedTo(*drawn.level);
                RC_ASSERT(outcome.verdict.status == Status::Solved ||
                          outcome.verdict.status == Status::Unsolvable);
                RC_ASSERT(seen.insert(design.fingerprint(*edited)).second);
                if (seen.size() % 16 != sampled)
                    return;
                if (const auto graph = naiveGraph(*edited, drawn.metric, {}, 300, true))
                    RC_ASSERT(outcome.verdict.length == graph->shortest());
            });
        }));
    }

    void theSingleEditsAreThoseOfTheContract() {
        const auto opsOf = [](const Level& level) {
            std::map<std::string_view, int> ops;
            whatIf(level, Study(), [&](const EditOutcome& outcome) { ++ops[outcome.edit.op]; });
            return ops;
        };
        rolling::Level bridge = rollingLevel("X.....O#");
        bridge.bridges = {{"a", {{0, 4}, {0, 5}}}};
        bridge.switches = {{{0, 3}, rolling::SwitchKind::Heavy, {{"a"}}}};
        QCOMPARE(opsOf(bridge), (std::map<std::string_view, int>{{"set-tile", 7},
                                                                 {"move-start", 6},
                                                                 {"move-goal", 3},
                                                                 {"flip-switch", 1},
                                                                 {"flip-bridge", 1}}));
        QCOMPARE(opsOf(slidingLevel("ABB/#C.", {{"A", {1, 2}}})),
                 (std::map<std::string_view, int>{{"add-piece", 1},
                                                  {"remove-piece", 2},
                                                  {"move-piece", 2},
                                                  {"split-piece", 1},
                                                  {"join-pieces", 1},
                                                  {"add-wall", 1},
                                                  {"remove-wall", 1}}));
    }

    void intentsAgreeWithTheNaiveSearch() {
        QVERIFY(rc::check([] {
            const AnalysisCase drawn = drawAnalysisCase(500);
            const Level& level = *drawn.level;
            const Metric metric = level.countingMetric(drawn.metric);
            const auto verify = [&](const decltype(Intent::claim)& intent, bool holds) {
                const Claim claim = checked(level, intent, drawn.study());
                RC_ASSERT(claim.holds == holds);
                if (claim.counterExample)
                    RC_ASSERT(!faultInSolution(level, *claim.counterExample, metric));
                return claim.counterExample;
            };
            const auto verifyNeeds = [&](const decltype(Intent::claim)& intent,
                                         const Restriction& restriction) {
                if (const auto graph = naiveGraph(level, metric, restriction, 3000, true))
                    RC_ASSERT(verify(intent, !graph->shortest()).has_value() ==
                              graph->shortest().has_value());
            };
            const Cell cell = level.size().cellAt(*rc::gen::inRange<std::size_t>(0, level.size().area()));
            verifyNeeds(Intent::Needs{cell}, {cell, std::nullopt});
            if (const std::optional<std::string> piece = designOf(level).pieceAt(level, cell))
                verifyNeeds(Intent::Needs{*piece}, {std::nullopt, piece});

            const std::optional<Length> length = drawn.graph.shortest();
            const std::uint64_t solutions = naiveFigures(drawn.graph).shortestSolutions;
            const std::optional<Moves> other = verify(Intent::Unique(), solutions == 1);
            if (solutions > 1)
                RC_ASSERT(length == Length(other.value().size()));
            RC_ASSERT(checked(level, Intent::NoDeadEnds(), drawn.study()).holds ==
                      (naiveFigures(drawn.graph).deadStates == 0));
            verify(Intent::LengthWithin{2, 5}, length && *length >= 2 && *length <= 5);
        }));
    }

    void parAndSolutionAreHeldAgainstTheSolver() {
        sliding::Level level = classicLevel();
        level.annotations.par.lengths = {
            {Metric::Move, 81}, {Metric::Slide, 91}, {Metric::Step, std::nullopt}};
        level.annotations.solution = Solution{Metric::Move, solve(level).moves};
        const Study study;
        std::vector<Claim> claims = ClaimChecker(level, study).checkAll();
        QCOMPARE(claims.size(), 4U);
        QCOMPARE(claims[0].holds, true);
        QCOMPARE(claims[1].holds, true);
        QCOMPARE(claims[2].holds, false);
        QCOMPARE(claims[2].counterExample->size(), 90U);
        QCOMPARE(claims[3].holds, false);

        Solution cut = *level.annotations.solution;
        cut.moves.pop_back();
        level.annotations.solution = cut;
        const Study starved = studyWithin(1024);
        claims = ClaimChecker(level, starved).checkAll();
        QCOMPARE(claims[0].holds, false);
        QVERIFY(!claims[1].holds.has_value());
    }

    void theMapHoldsEveryPositionOnce() {
        QVERIFY(rc::check([] {
            const AnalysisCase drawn = drawAnalysisCase(200);
            const auto mostSpots = *rc::gen::element<std::size_t>(20, 1000);
            const PositionMap map = *mapPositions(*drawn.level, drawn.study(), mostSpots);
            std::size_t positions = 0;
            for (const PositionMap::Dot& dot : map.dots) {
                positions += dot.positions;
                RC_ASSERT(std::isfinite(dot.x) && std::isfinite(dot.y));
            }
            RC_ASSERT(positions == drawn.graph.depth.size());
            RC_ASSERT(map.dots.size() <= mostSpots + mostSpots / 4 + 1);
            RC_ASSERT(map.isSummary() == (positions > mostSpots));
            const std::optional<Length> length = drawn.graph.shortest();
            RC_ASSERT(map.dots[0].distanceToGoal == length);
            RC_ASSERT(map.isSummary() || Length(map.shortestPath.size()) == length.value_or(-1) + 1);
        }));
    }

    void aCorridorIsLaidOutAsALine() {
        const PositionMap map = *mapPositions(rollingLevel("X.................O"), Study());
        QCOMPARE(map.dots.size(), 13U);
        QVERIFY(std::abs(std::abs(map.dots.back().x - map.dots.front().x) - 12) < 1);
    }

    void aCancelledStudyStops() {
        const SearchOptions options;
        options.cancel.cancel();
        const Study study(options);
        QCOMPARE(analyze(classicLevel(), study).stoppedBy, StopCause::Cancelled);
        QVERIFY(!mapPositions(classicLevel(), study));
        int outcomes = 0;
        whatIf(classicLevel(), study,
               [&](const EditOutcome& outcome) { outcomes += int(outcome.verdict.status != Status::Limit); });
        QCOMPARE(outcomes, 0);
    }
};

QTEST_GUILESS_MAIN(AnalysisTest)
#include "analysis_test.moc"
