#include "editor/play/adviser.h"

#include "core/search/solver.h"
#include "editor/jobs/solver_settings.h"

namespace bw {
namespace {

constexpr Seconds hintTime{4};
constexpr std::size_t mostRemembered = 4000;

std::map<Position, Advice> adviceAlong(const Level& level, Position position, const Verdict& verdict) {
    std::map<Position, Advice> advice;
    if (verdict.status == Status::Unsolvable)
        advice[position] = {};
    for (std::size_t i = 0; i < std::min(verdict.moves.size(), mostRemembered); ++i) {
        advice[position] = {verdict.moves[i], Length(verdict.moves.size() - i), verdict.optimal};
        position = *level.play(position, verdict.moves[i]);
    }
    return advice;
}

} // namespace

Adviser::Adviser(const SolverSettings& settings, QObject* parent) : QObject(parent), m_settings(settings) {
    m_job.onFinished = [this](Knowledge found) {
        if (m_known.size() <= mostRemembered)
            found.merge(m_known);
        m_known = std::move(found);
        Q_EMIT searched();
    };
    m_job.onOutOfMemory = [this] { Q_EMIT searched(); };
}

void Adviser::reset() {
    cancel();
    m_known.clear();
}

void Adviser::cancel() {
    m_job.cancel();
    m_glancedAt.reset();
}

void Adviser::glance(const LevelPtr& level, const Position& position) {
    if (adviceAt(position))
        return cancel();
    if (std::exchange(m_glancedAt, position) == position)
        return;
    // As much memory as the live verdict has, but none of its share.
    SearchOptions options = m_settings.liveOptions();
    options.memory = std::make_shared<MemoryBudget>(options.memory->limit(), m_settings.options().memory);
    search(level, position, std::move(options));
}

void Adviser::searchForHint(const LevelPtr& level, const Position& position, bool atLength) {
    m_glancedAt.reset();
    SearchOptions options = m_settings.options();
    options.acceptAny = true;
    if (!atLength)
        options.timeout = std::min(options.timeout.value_or(hintTime), hintTime);
    search(level, position, std::move(options));
}

void Adviser::search(const LevelPtr& level, const Position& position, SearchOptions options) {
    m_job.start([level, position, options = std::move(options)](const auto& context) mutable {
        options.cancel = context.cancel;
        return adviceAlong(*level, position, solve(*level->startingAt(position), options));
    });
}

const Advice* Adviser::adviceAt(const Position& position) const {
    const auto found = m_known.find(position);
    return found == m_known.end() ? nullptr : &found->second;
}

} // namespace bw
