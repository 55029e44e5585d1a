#include "core/analysis/suggestions.h"

#include "core/analysis/designer.h"
#include "core/analysis/goal_distances.h"
#include "core/analysis/random.h"

#include <algorithm>
#include <mutex>

namespace bw {
namespace {

constexpr std::size_t mostStarts = 10;

std::vector<Suggestion> farthestStarts(const Level& level, const PositionGraph& graph, const Verdict& before,
                                       std::uint64_t seed, const Study& study) {
    const GoalDistances distances(level, graph, study);
    const std::span<const PositionGraph::Node> living = distances.living();
    std::vector<Suggestion> starts;
    for (std::size_t passed = 0; passed < living.size() && starts.size() < mostStarts; ++passed) {
        study.checkpoint(passed, living.size());
        const PositionGraph::Node node = living[living.size() - 1 - passed];
        Verdict verdict = before;
        verdict.length = distances[node];
        if (verdict.length <= before.length || (!starts.empty() && verdict.length < starts[0].length))
            break;
        Edit edit = designerOf(level).restart(level, graph.position(node));
        if (!edit.touchesLockedCell(level))
            starts.push_back({withPar(*edit.appliedTo(level), verdict), *verdict.length, {edit}});
    }
    Random(seed).shuffle(starts);
    return starts;
}

bool touchesIntent(const Edit& edit, const Level& level) {
    return std::ranges::any_of(level.annotations.intents, [&](const Intent& intent) {
        if (const auto* needs = std::get_if<Intent::NeedsPiece>(&intent.claim))
            return designerOf(level).pieceAt(level, edit.at) == needs->piece;
        const auto* needs = std::get_if<Intent::NeedsCell>(&intent.claim);
        return needs && std::ranges::count(edit.touched, needs->cell) != 0;
    });
}

/// The first removal at a cell that is allowed and keeps the length. A limit is noted in `stoppedBy`.
template <class Allowed>
std::optional<Edit> spareAt(const Level& level, Cell cell, Length length, const Study& study,
                            std::atomic<StopCause>& stoppedBy, Allowed allowed) {
    for (Edit& edit : designerOf(level).removals(level, cell)) {
        if (!allowed(edit))
            continue;
        const Verdict verdict = solve(*edit.appliedTo(level), study.trial(study.memory().limit()));
        if (verdict.length == length)
            return std::move(edit);
        if (verdict.status == Status::Limit && verdict.lowerBound <= length)
            stoppedBy = verdict.stoppedBy;
    }
    return std::nullopt;
}

} // namespace

LevelPtr withPar(const Level& level, const Verdict& verdict) {
    std::shared_ptr<Level> proven = level.clone();
    proven->annotations.par.lengths = {{verdict.metric, verdict.length}};
    return proven;
}

Suggestions hardestStart(const Level& level, std::uint64_t seed, const Study& study) {
    Suggestions result{solve(level, study.search())};
    result.stoppedBy = result.before.stoppedBy;
    if (result.before.status != Status::Solved)
        return result;
    const auto graph = explore(level, study.exploration());
    result.stoppedBy = graph ? (*graph)->stoppedBy() : StopCause::Memory;
    if (result.stoppedBy == StopCause::None)
        result.stoppedBy =
            Watch::guard([&] { result.best = farthestStarts(level, **graph, result.before, seed, study); });
    return result;
}

Suggestions simplify(const Level& level, const Study& study) {
    Suggestions result{solve(level, study.search())};
    result.stoppedBy = result.before.stoppedBy;
    if (result.before.status != Status::Solved)
        return result;

    Suggestion simpler{level.clone(), *result.before.length, {}};
    const auto allowed = [&](const Edit& edit) {
        return !edit.touchesLockedCell(level) && !touchesIntent(edit, *simpler.level);
    };
    std::atomic<StopCause> stoppedBy = StopCause::None;
    const std::size_t area = level.size().area();
    // One removal can free another, so go round until a whole lap finds none.
    for (std::size_t cell = 0, unchanged = 0; unchanged < area; cell = (cell + 1) % area) {
        if (study.mustStop()) {
            stoppedBy = study.stopCause();
            break;
        }
        study.report(cell, area);
        ++unchanged;
        if (std::optional<Edit> edit = spareAt(*simpler.level, level.size().cellAt(cell), simpler.length,
                                               study, stoppedBy, allowed)) {
            simpler.level = edit->appliedTo(*simpler.level);
            simpler.edits.push_back(std::move(*edit));
            unchanged = 0;
        }
    }
    result.stoppedBy = stoppedBy;
    simpler.level = withPar(*simpler.level, result.before);
    if (!simpler.edits.empty())
        result.best.push_back(std::move(simpler));
    return result;
}

SpareParts findSpareParts(const Level& level, Length length, const Study& study) {
    SpareParts parts;
    std::atomic<StopCause> stoppedBy = StopCause::None;
    std::mutex mutex;
    std::size_t done = 0;
    const std::size_t area = level.size().area();
    study.inParallel(area, [&](std::size_t cell) {
        std::optional<Edit> edit = spareAt(level, level.size().cellAt(cell), length, study, stoppedBy,
                                           [](const Edit&) { return true; });
        const std::lock_guard lock(mutex);
        if (edit)
            parts.removals.push_back(std::move(*edit));
        study.report(++done, area);
    });
    std::ranges::sort(parts.removals, {}, &Edit::at);
    parts.stoppedBy = done == area ? stoppedBy.load() : study.stopCause();
    return parts;
}

} // namespace bw
