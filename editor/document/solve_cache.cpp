#include "editor/document/solve_cache.h"

namespace bw {
namespace {

/// Greater for a verdict that says more.
auto worthOf(const Verdict& verdict) {
    return std::tuple(SolveCache::isProof(verdict), verdict.length.has_value(), -verdict.length.value_or(0),
                      SolveCache::hasMoves(verdict), verdict.lowerBound);
}

} // namespace

const Verdict* SolveCache::find(const LevelPtr& level) const {
    const auto found = m_findings.find(level);
    return found != m_findings.end() && found->second.verdict ? &*found->second.verdict : nullptr;
}

const Verdict* SolveCache::findAnswer(const LevelPtr& level) const {
    const Verdict* known = find(level);
    return known && (known->status == Status::Unsolvable || hasMoves(*known)) ? known : nullptr;
}

const LevelFacts* SolveCache::findFacts(const LevelPtr& level) const {
    const auto found = m_findings.find(level);
    return found != m_findings.end() && found->second.facts ? &*found->second.facts : nullptr;
}

const LevelGlance* SolveCache::findGlance(const LevelPtr& level) const {
    const auto found = m_findings.find(level);
    return found != m_findings.end() && found->second.glance ? &*found->second.glance : nullptr;
}

void SolveCache::remember(const LevelPtr& level, const Verdict& verdict, bool keepMoves) {
    Verdict kept = verdict;
    if (!keepMoves)
        kept.moves = Moves();
    if (const Verdict* known = find(level); known && worthOf(*known) > worthOf(kept))
        return;
    findingsFor(level).verdict = std::move(kept);
    Q_EMIT changed();
}

void SolveCache::remember(const LevelPtr& level, LevelFacts facts) {
    if (std::optional<LevelFacts>& kept = findingsFor(level).facts; !kept || !kept->hasFigures)
        kept = std::move(facts);
}

SolveCache::Findings& SolveCache::findingsFor(const LevelPtr& level) {
    if (m_findings.size() > m_sweepAt) {
        std::erase_if(m_findings, [](const auto& entry) { return entry.first.expired(); });
        m_sweepAt = 2 * m_findings.size();
    }
    return m_findings[level];
}

} // namespace bw
