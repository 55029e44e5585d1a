#include "core/search/solver.h"
#include "tests/reference/naive_search.h"
#include "tests/reference/sample_levels.h"

#include <benchmark/benchmark.h>

namespace bw::testing {
namespace {

void timeSolver(benchmark::State& state, const Level& level, SearchOptions options) {
    Verdict verdict;
    for ([[maybe_unused]] auto round : state) {
        options.memory = std::make_shared<MemoryBudget>(MemoryBudget::standard()->limit());
        verdict = solve(level, options);
    }
    using benchmark::Counter;
    const auto positions = double(verdict.states);
    state.counters["length"] = double(verdict.length.value_or(-1));
    state.counters["positions"] = positions;
    state.counters["each"] = Counter(positions, Counter::kIsIterationInvariantRate | Counter::kInvert);
    state.counters["bytesEach"] = double(options.memory->peak()) / positions;
}

void timeNaive(benchmark::State& state, const Level& level) {
    for ([[maybe_unused]] auto round : state)
        state.counters["length"] = double(*naiveGraph(level, Metric::Move, {}, SIZE_MAX, true)->shortest());
}

/// 3 million positions and more, by how far the big piece must go.
sliding::Level roomyLevel(Cell goal) {
    return slidingLevel("AAbcc./AAbde./ffgdh./ijgkk./ilmnoo", {{"A", goal}});
}

void slidingByDistance(benchmark::State& state) {
    timeSolver(state, roomyLevel({int(state.range(0)), int(state.range(1))}), {});
}

void slidingByThreads(benchmark::State& state) {
    timeSolver(state, roomyLevel({3, 4}), {.threads = int(state.range(0))});
}

void rollingBySide(benchmark::State& state) {
    timeSolver(state, rollingField(int(state.range(0)), 20), {});
}

void splitCubesByThreads(benchmark::State& state) {
    rolling::Level level = rollingField(70, 20);
    level.splitters = {{{0, 3}, {{0, 0}, {2, 2}}}};
    timeSolver(state, level, {.threads = int(state.range(0))});
}

const sliding::Level fifteenPuzzle = rearrangement("a3f4/1.8c/d267/5e9b", "1234/5678/9abc/def.");

} // namespace

BENCHMARK_CAPTURE(timeNaive, classic, classicLevel());
BENCHMARK_CAPTURE(timeSolver, classic, classicLevel(), {});
BENCHMARK_CAPTURE(timeSolver, classicWithoutAvx2, classicLevel(), {.useAvx2 = false});
BENCHMARK_CAPTURE(timeNaive, rolling200, rollingField(200, 20));
BENCHMARK(rollingBySide)->Arg(200)->Arg(500)->Arg(1600);
BENCHMARK(slidingByDistance)->Args({1, 1})->Args({2, 2})->Args({3, 4});
BENCHMARK(slidingByThreads)->Arg(1)->Arg(2)->UseRealTime();
BENCHMARK(splitCubesByThreads)->Arg(1)->Arg(2)->UseRealTime();
BENCHMARK_CAPTURE(timeSolver, fifteenPuzzle, fifteenPuzzle, {});

} // namespace bw::testing
