#include "editor/document/known_verdicts.h"

namespace bw {
namespace {

/// Greater for a verdict that says more.
auto worthOf(const Verdict& verdict) {
    return std::tuple(KnownVerdicts::isProof(verdict), verdict.length.has_value(),
                      -verdict.length.value_or(0), KnownVerdicts::hasMoves(verdict), verdict.lowerBound);
}

} // namespace

const Verdict* KnownVerdicts::find(const LevelPtr& level) const {
    const auto found = m_verdicts.find(level);
    return found == m_verdicts.end() ? nullptr : &found->second;
}

void KnownVerdicts::remember(const LevelPtr& level, const Verdict& verdict, bool keepMoves) {
    Verdict kept = verdict;
    if (!keepMoves)
        kept.moves = Moves();
    if (const Verdict* known = find(level); known && worthOf(*known) > worthOf(kept))
        return;
    m_verdicts[level] = std::move(kept);

    if (m_verdicts.size() > m_sweepAt) {
        std::erase_if(m_verdicts, [](const auto& entry) { return entry.first.expired(); });
        m_sweepAt = 2 * m_verdicts.size();
    }
    Q_EMIT changed();
}

} // namespace bw
