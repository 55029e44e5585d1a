#include "editor/play/hint_finder.h"

#include "core/search/solver.h"
#include "editor/base/jobs/solver_settings.h"
#include "editor/document/solve_cache.h"

namespace bw {
namespace {

constexpr Seconds hintTime{4};
constexpr std::size_t mostRemembered = 4000;

bool provesLoss(const Verdict& verdict) {
    // A valid level becomes invalid in play only by losing something that a goal needs.
    return verdict.status == Status::Unsolvable || verdict.status == Status::Invalid;
}

std::map<Position, Hint> hintsAlong(const Level& level, Position position, const Verdict& verdict) {
    std::map<Position, Hint> hints;
    if (provesLoss(verdict))
        hints[position] = {};
    const auto way = std::make_shared<const Moves>(verdict.moves);
    for (std::size_t i = 0; i < way->size(); ++i) {
        if (i < mostRemembered)
            hints[position] = {(*way)[i], Length(way->size() - i), verdict.optimal, way};
        position = level.play(position, (*way)[i]).to;
    }
    // The level that was solved may be easier: see Level::canStartAt.
    if (verdict.status == Status::Solved && !level.isWon(position))
        hints.clear();
    return hints;
}

/// Each place where the last move could end, with the rest of that move. The first is where it is now.
std::vector<std::pair<Position, Move>> endsOfOpenMove(const Level& level, const Position& position) {
    std::vector<std::pair<Position, Move>> ends{{position, {}}};
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const auto [from, rest] = ends[i];
        for (const Move& step : level.stepsFrom(from, std::nullopt)) {
            const Transition asGoingOn = level.play(from, step);
            const Transition asNew = level.play(level.settled(from), step);
            const auto isSame = [&](const auto& end) { return end.first == asGoingOn.to; };
            if ((asNew && asNew.to == asGoingOn.to) || std::ranges::any_of(ends, isSame))
                continue;
            Move longer = step;
            longer.path.insert(longer.path.begin(), rest.path.begin(), rest.path.end());
            ends.emplace_back(asGoingOn.to, std::move(longer));
        }
    }
    return ends;
}

/// Tries each of those. `easier` is the verdict with a whole move to spare.
std::map<Position, Hint> hintsAfterOpenMove(const Level& level, const Position& position,
                                            const Verdict& easier, SearchOptions options) {
    bool isLost = true;
    for (const auto& [end, rest] : endsOfOpenMove(level, position)) {
        Verdict verdict = level.isWon(end) ? Verdict::shortest(0, {})
                                           : solve(*level.startingAt(level.settled(end)), options);
        if (verdict.length) {
            if (!rest.path.empty())
                verdict.moves.insert(verdict.moves.begin(), rest);
            verdict.optimal = easier.optimal && easier.length == std::ssize(verdict.moves);
            return hintsAlong(level, position, verdict);
        }
        isLost &= provesLoss(verdict);
        if (options.timeout && *options.timeout <= verdict.elapsed)
            return {};
        if (options.timeout)
            *options.timeout -= verdict.elapsed;
    }
    return isLost ? hintsAlong(level, position, Verdict::unsolvable()) : std::map<Position, Hint>();
}

} // namespace

HintFinder::HintFinder(const SolverSettings& settings, SolveCache& cache, QObject* parent)
    : QObject(parent), m_settings(settings), m_cache(cache) {
    m_job.onPartial = [this](const auto& found) { m_cache.remember(found.first, found.second, true); };
    m_job.onFinished = [this](Knowledge found) {
        if (m_known.size() <= mostRemembered)
            found.merge(m_known);
        m_known = std::move(found);
        Q_EMIT searched();
    };
    m_job.onOutOfMemory = [this] { Q_EMIT searched(); };
}

void HintFinder::reset() {
    cancel();
    m_known.clear();
}

void HintFinder::cancel() {
    m_job.cancel();
    m_glancedAt.reset();
}

void HintFinder::glance(const LevelPtr& level, const Position& position) {
    if (hintAt(position))
        return cancel();
    if (std::exchange(m_glancedAt, position) == position)
        return;
    // As much memory as the live verdict has, but none of its share.
    SearchOptions options = m_settings.liveOptions();
    options.memory = std::make_shared<MemoryBudget>(options.memory->limit(), m_settings.options().memory);
    search(level, position, std::move(options));
}

void HintFinder::searchForHint(const LevelPtr& level, const Position& position, bool atLength) {
    m_glancedAt.reset();
    SearchOptions options = m_settings.options();
    if (!atLength)
        options.timeout = std::min(options.timeout.value_or(hintTime), hintTime);
    search(level, position, std::move(options));
}

void HintFinder::search(const LevelPtr& level, const Position& position, SearchOptions options) {
    const bool isStart = position == level->startPosition();
    const Verdict* answer = isStart ? m_cache.findAnswer(level) : nullptr;
    const bool isCostly = isStart && !answer && !m_glancedAt;
    m_job.start([=, known = answer ? std::optional(*answer) : std::nullopt,
                 options = std::move(options)](const auto& context) mutable {
        options.cancel = context.cancel;
        options.acceptAny = true;
        const Verdict verdict = known ? *known : solve(*level->startingAt(position), options);
        if (isCostly && SolveCache::isProof(verdict))
            context.report({level, verdict});
        Knowledge hints = hintsAlong(*level, position, verdict);
        // The last move may still go on, for which a whole move was allowed. That may have been too much.
        if (hints.empty() && verdict.length && level->settled(position) != position)
            hints = hintsAfterOpenMove(*level, position, verdict, options);
        return hints;
    });
}

const Hint* HintFinder::hintAt(const Position& position) const {
    const auto found = m_known.find(position);
    return found == m_known.end() ? nullptr : &found->second;
}

} // namespace bw
