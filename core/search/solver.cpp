#include "core/search/solver.h"

#include "core/platform/system.h"
#include "core/search/puzzle.h"
#include "core/search/quick_searches.h"
#include "core/search/search.h"
#include "core/search/shortest_path.h"

namespace bw {
namespace {

/// Does what every way of solving shares. `search` is called for a valid level that is not won at `position`.
Verdict solveWith(const Level& level, const Position* position, const SearchOptions& options,
                  const std::function<Verdict(Watch&, Metric)>& search) {
    Watch watch(options);
    const Metric metric = level.countingMetric(options.metric);
    const Diagnostics problems = level.validate();
    Verdict verdict;
    if (const Diagnostic* blocker = firstBlocker(problems)) {
        verdict.status = Status::Invalid;
        verdict.reason = *blocker;
    } else if (level.isWon(position ? *position : level.startPosition())) {
        verdict = Verdict::shortest(0, {});
    } else {
        watch.proveAtLeast(1);
        const StopCause cause = Watch::guard([&] { verdict = search(watch, metric); });
        if (cause != StopCause::None)
            verdict = Verdict::limit(cause, watch.progress().depth);
    }
    verdict.metric = metric;
    verdict.states += watch.progress().states;
    verdict.elapsed = watch.elapsed();
    return verdict;
}

} // namespace

int availableCores() {
    return std::max(1, platform::usableCores());
}

Verdict solve(const Level& level, const SearchOptions& options) {
    if (options.acceptAny)
        return solveKeepingBest(level, options);
    return solveWith(level, nullptr, options, [&](Watch& watch, Metric metric) {
        return replayed(level.compile(metric, options.restriction)->proof(watch)(), level, metric);
    });
}

Verdict solveKeepingBest(const Level& level, const SearchOptions& options) {
    return solveWith(level, nullptr, options, [&](Watch& /*watch*/, Metric /*metric*/) {
        return Search(level, options).run(options, true);
    });
}

Verdict solveFrom(const Level& level, const Position& position, const SearchOptions& options) {
    return solveWith(level, &position, options, [&](Watch& watch, Metric metric) {
        if (!level.canStartAt(position))
            return searchFromStart(level.compile(metric, {})->everyPosition(), position, watch)();
        const LevelPtr later = level.startingAt(position);
        // A valid level becomes invalid in play only by losing something that a goal needs.
        return firstBlocker(later->validate()) ? Verdict::unsolvable()
                                               : Search(*later, options).run(options, true);
    });
}

Verdict solveByRows(const Level& level, const SearchOptions& options) {
    Verdict found = solveWith(level, nullptr, options, [&](Watch& watch, Metric metric) -> Verdict {
        if (std::optional<Verdict> verdict = level.compile(metric, {})->solveByRows(watch))
            return replayed(std::move(*verdict), level, metric);
        return {.status = Status::Invalid,
                .reason = error(phrase(
                    "not-number-tiles",
                    "The method of rows is for number tiles that fill a rectangle but for one cell."))};
    });
    if (found.length == 0)
        found.stages.emplace();
    return found;
}

Moves shorten(const Level& level, const Moves& solution, const SearchOptions& options) {
    constexpr std::size_t widest = 4'000'000;
    const Metric metric = level.countingMetric(options.metric);
    if (const LevelPtr other = level.recounted(metric))
        return shorten(*other, solution, options);
    Incumbent incumbent(level, metric);
    if (!incumbent.offer(solution))
        return solution;
    Watch watch(options);
    Watch::guard([&] {
        shortenWithin(widest, *incumbent.best(), level, *level.compile(metric, {})->everyPosition(), watch,
                      [&](const Moves& shorter) { incumbent.offer(shorter); });
    });
    return *incumbent.best();
}

Result<std::shared_ptr<const PositionGraph>> explore(const Level& level, const SearchOptions& options,
                                                     const PositionGraph::OnLayer& onLayer) {
    const Diagnostics problems = level.validate();
    if (const Diagnostic* blocker = firstBlocker(problems))
        return *blocker;
    Watch watch(options);
    std::shared_ptr<const PositionGraph> graph;
    Watch::guard([&] {
        graph = std::make_shared<PositionGraph>(
            level.compile(level.countingMetric(options.metric), options.restriction)->everyPosition(),
            level.startPosition(), watch, onLayer);
    });
    if (!graph)
        return error(phrase("no-memory", "There is not enough memory to begin the search."));
    return graph;
}

} // namespace bw
