#include "core/search/solver.h"
#include "tests/reference/naive_search.h"
#include "tests/reference/sample_levels.h"

#include <benchmark/benchmark.h>

#include <future>

namespace bw::testing {
namespace {

void timeSolver(benchmark::State& state, const Level& level, SearchOptions options) {
    Verdict verdict;
    for ([[maybe_unused]] auto round : state) {
        options.memory = std::make_shared<MemoryBudget>(MemoryBudget::standard()->limit());
        verdict = solve(level, options);
    }
    if (verdict.status != Status::Solved)
        return state.SkipWithError("The level was not solved.");
    using benchmark::Counter;
    const auto positions = double(verdict.states);
    state.counters["length"] = double(verdict.length.value());
    state.counters["positions"] = positions;
    state.counters["each"] = Counter(positions, Counter::kIsIterationInvariantRate | Counter::kInvert);
    state.counters["bytesEach"] = double(options.memory->peak()) / positions;
}

void timeNaive(benchmark::State& state, const Level& level) {
    for ([[maybe_unused]] auto round : state)
        state.counters["length"] = double(*naiveGraph(level, Metric::Move, {}, SIZE_MAX, true)->shortest());
}

/// From thousands of positions to millions, by how far the big piece must go.
sliding::Level roomyLevel(Cell goal) {
    return slidingLevel("AAbcc./AAbde./ffgdh./ijgkk./ilmnoo", {{"A", goal}});
}

void slidingByDistance(benchmark::State& state) {
    timeSolver(state, roomyLevel({int(state.range(0)), int(state.range(1))}), {});
}

void slidingByThreads(benchmark::State& state) {
    timeSolver(state, roomyLevel({3, 2}), {.threads = int(state.range(0))});
}

void rollingBySide(benchmark::State& state) {
    timeSolver(state, rollingField(int(state.range(0)), 20), {});
}

void splitCubesByThreads(benchmark::State& state) {
    rolling::Level level = rollingField(70, 20);
    level.splitters = {{{0, 3}, {{0, 0}, {2, 2}}}};
    timeSolver(state, level, {.threads = int(state.range(0))});
}

/// From Cancel to the verdict, after the argument's milliseconds of searching.
void cancelSearch(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    for ([[maybe_unused]] auto round : state) {
        const SearchOptions options{.threads = availableCores()};
        auto search = std::async(std::launch::async, [&] { return solve(vastLevel(), options); });
        search.wait_for(std::chrono::milliseconds(state.range(0)));
        const Clock::time_point cancelled = Clock::now();
        options.cancel.cancel();
        if (search.get().stoppedBy != StopCause::Cancelled)
            return state.SkipWithError("The search ended by itself.");
        state.SetIterationTime(Seconds(Clock::now() - cancelled).count());
    }
}

const sliding::Level fifteenPuzzle = rearrangement("e526/d3b7/.a48/f91c", "1234/5678/9abc/def.");

} // namespace

BENCHMARK_CAPTURE(timeNaive, classic, classicLevel());
BENCHMARK_CAPTURE(timeSolver, classic, classicLevel(), {});
BENCHMARK_CAPTURE(timeSolver, classicWithoutAvx2, classicLevel(), {.useAvx2 = false});
BENCHMARK_CAPTURE(timeNaive, rolling200, rollingField(200, 20));
BENCHMARK(rollingBySide)->Arg(200)->Arg(500)->Arg(1600);
BENCHMARK(slidingByDistance)->Args({1, 2})->Args({2, 2})->Args({3, 2});
BENCHMARK(slidingByThreads)->Arg(1)->Arg(2)->UseRealTime();
BENCHMARK(splitCubesByThreads)->Arg(1)->Arg(2)->UseRealTime();
BENCHMARK(cancelSearch)->Arg(100)->Arg(5000)->UseManualTime()->Iterations(3);
BENCHMARK_CAPTURE(timeSolver, fifteenPuzzle, fifteenPuzzle, {});

} // namespace bw::testing
