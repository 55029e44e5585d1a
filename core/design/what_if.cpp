#include "core/design/what_if.h"

#include "core/design/family_design.h"

#include <algorithm>
#include <mutex>

namespace bw {

StopCause solveVariants(std::size_t count, const VariantSource& variantAt, const Study& study,
                        const OnVerdict& onVerdict) {
    std::mutex mutex;
    std::size_t done = 0;
    std::vector<std::size_t> tooLarge;
    const auto attempt = [&](std::size_t index, const SearchOptions& options) {
        const LevelPtr variant = variantAt(index);
        const Verdict verdict = variant ? solve(*variant, options) : Verdict();
        const std::lock_guard lock(mutex);
        if (variant && verdict.status == Status::Limit) {
            tooLarge.push_back(index);
            return;
        }
        if (variant)
            onVerdict(index, verdict);
        study.report(++done, count);
    };

    study.inParallel(count, [&](std::size_t index) { attempt(index, study.trial(quickTrialBytes)); });

    std::vector<std::size_t> again = std::exchange(tooLarge, {});
    std::ranges::sort(again);
    for (std::size_t i = 0; i < again.size() && !study.mustStop(); ++i) {
        SearchOptions options = study.search();
        options.wantMoves = false;
        attempt(again[i], options);
    }
    if (done == count)
        return StopCause::None;
    return study.mustStop() ? study.stopCause() : StopCause::Memory;
}

std::optional<Cell> whatIf(const Level& level, const Study& study,
                           const std::function<void(const EditOutcome&)>& onOutcome) {
    const Size size = level.size();
    // A huge board has millions of edits, so they are held a batch at a time. What is left of a batch is
    // still reported after a stop, so the larger the board, the fewer.
    constexpr std::size_t cellsInBatch = std::size_t(1) << 22U;
    const std::size_t batchSize = std::clamp<std::size_t>(cellsInBatch / size.area(), 4, 2048);
    for (std::size_t cell = 0; cell < size.area();) {
        if (cell != 0 && study.mustStop())
            return size.cellAt(cell);
        std::vector<EditOutcome> batch;
        for (; cell < size.area() && batch.size() < batchSize; ++cell)
            for (Edit& edit : designOf(level).singleEdits(level, size.cellAt(cell)))
                batch.push_back({std::move(edit), {}});

        std::size_t reported = 0;
        const StopCause cause = solveVariants(
            batch.size(), [&](std::size_t index) { return batch[index].edit.appliedTo(level); }, study,
            [&](std::size_t index, const Verdict& verdict) {
                batch[index].verdict = verdict;
                while (reported < batch.size() && batch[reported].verdict.status != Status::Limit)
                    onOutcome(batch[reported++]);
            });
        for (EditOutcome& outcome : std::span(batch).subspan(reported)) {
            if (outcome.verdict.status == Status::Limit) {
                outcome.verdict.stoppedBy = cause;
                outcome.verdict.metric = level.countingMetric(study.options().metric);
            }
            onOutcome(outcome);
        }
    }
    return std::nullopt;
}

} // namespace bw
