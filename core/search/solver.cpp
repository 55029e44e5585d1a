#include "core/search/solver.h"

#include "core/platform/system.h"
#include "core/search/puzzle.h"

namespace bw {
namespace {

// With a timeout and `acceptAny`, these shares of the time go to a first try at the proof and to
// shortening a solution once there is one. Whatever is left goes to the proof again.
constexpr double firstProofShare = 0.15;
constexpr double shorteningShare = 0.25;

Verdict tryToProve(const Puzzle& puzzle, Watch& watch) {
    Verdict verdict;
    const StopCause cause = Watch::guard([&] { verdict = puzzle.findShortest(watch); });
    return cause == StopCause::None ? verdict : Verdict::limit(cause, watch.progress().depth);
}

std::optional<Moves> findAny(const Puzzle& puzzle, Watch& watch) {
    const std::optional<Seconds> timeout = watch.options().timeout;
    std::optional<Moves> best;
    Watch::guard([&] {
        puzzle.approximate(watch, [&](Moves moves) {
            if (!best && timeout)
                watch.endStageAt(watch.elapsed() + *timeout * shorteningShare);
            watch.noteSolution(Length(moves.size()));
            best = std::move(moves);
        });
    });
    return best;
}

Verdict proveOrApproximate(const Puzzle& puzzle, Watch& watch) {
    const SearchOptions& options = watch.options();
    const Seconds firstTry = options.timeout ? *options.timeout * firstProofShare : Seconds::max();
    watch.endStageAt(firstTry);
    Verdict verdict = tryToProve(puzzle, watch);
    if (verdict.status != Status::Limit || verdict.stoppedBy == StopCause::Cancelled)
        return verdict;

    watch.endStageAt(Seconds::max());
    std::optional<Moves> best = findAny(puzzle, watch);
    watch.endStageAt(Seconds::max());
    const auto meetsBound = [&] { return best && Length(best->size()) == watch.progress().depth; };
    if (!meetsBound() && verdict.stoppedBy == StopCause::Time &&
        *options.timeout - watch.elapsed() > firstTry)
        verdict = tryToProve(puzzle, watch);
    if (verdict.status != Status::Limit)
        return verdict;

    if (meetsBound())
        return Verdict::shortest(verdict.lowerBound, std::move(*best));
    if (options.cancel.isCancelled())
        verdict.stoppedBy = StopCause::Cancelled;
    if (best) {
        verdict.status = Status::Solved;
        verdict.length = Length(best->size());
        verdict.moves = std::move(*best);
    }
    return verdict;
}

} // namespace

int availableCores() {
    return std::max(1, platform::usableCores());
}

Verdict solve(const Level& level, const SearchOptions& options) {
    Watch watch(options);
    const Metric metric = level.countingMetric(options.metric);
    const Diagnostics problems = level.validate();
    Verdict verdict;
    if (const Diagnostic* blocker = firstBlocker(problems)) {
        verdict.status = Status::Invalid;
        verdict.reason = *blocker;
    } else if (level.isWon(level.startPosition())) {
        verdict = Verdict::shortest(0, {});
    } else {
        watch.proveAtLeast(1);
        const StopCause cause = Watch::guard([&] {
            const std::unique_ptr<Puzzle> puzzle = level.compile(metric, options.restriction);
            verdict = options.acceptAny ? proveOrApproximate(*puzzle, watch) : tryToProve(*puzzle, watch);
        });
        if (cause != StopCause::None)
            verdict = Verdict::limit(cause, watch.progress().depth);
    }
    verdict.metric = metric;
    verdict.states = watch.progress().states;
    verdict.elapsed = watch.elapsed();
    return verdict;
}

Result<std::shared_ptr<const PositionGraph>> explore(const Level& level, const SearchOptions& options) {
    const Diagnostics problems = level.validate();
    if (const Diagnostic* blocker = firstBlocker(problems))
        return *blocker;
    Watch watch(options);
    std::shared_ptr<const PositionGraph> graph;
    Watch::guard([&] {
        graph = level.compile(level.countingMetric(options.metric), options.restriction)->explore(watch);
    });
    if (!graph)
        return error(phrase("no-memory", "There is not enough memory to begin the search."));
    return graph;
}

} // namespace bw
