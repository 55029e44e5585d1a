#include "core/search/solver.h"
#include "tests/reference/naive_search.h"
#include "tests/reference/sample_levels.h"

#include <QTest>

#include <rapidcheck.h>

namespace {

std::uint32_t anyLevelSeed() {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>());
}

void assertSolvedLikeNaive(const bw::Level& level, bw::Metric metric) {
    const auto graph = bw::testing::naiveGraph(level, metric, {}, 5000, true);
    RC_PRE(graph.has_value());
    const bw::Verdict verdict = bw::solve(level, {.metric = metric, .threads = *rc::gen::inRange(1, 3)});
    RC_ASSERT(verdict.length.value_or(-1) == graph->shortest().value_or(-1));
    if (!verdict.length) {
        RC_ASSERT(verdict.status == bw::Status::Unsolvable);
        return;
    }
    RC_ASSERT(verdict.optimal);
    RC_ASSERT(bw::Length(verdict.moves.size()) == *verdict.length);
    RC_ASSERT(!bw::faultInSolution(level, verdict.moves, metric));
}

} // namespace

class SolverPropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void slidingLevelsAgreeWithTheNaiveSearch() {
        QVERIFY(rc::check([] {
            const bw::sliding::Level level = bw::testing::randomSlidingLevel(anyLevelSeed());
            for (const bw::Metric metric : bw::allMetrics)
                assertSolvedLikeNaive(level, metric);
        }));
    }

    void rollingLevelsAgreeWithTheNaiveSearch() {
        QVERIFY(rc::check([] {
            assertSolvedLikeNaive(bw::testing::randomRollingLevel(anyLevelSeed()), bw::Metric::Move);
        }));
    }
};

QTEST_GUILESS_MAIN(SolverPropertiesTest)
#include "solver_properties_test.moc"
