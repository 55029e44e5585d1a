#pragma once

#include "core/analysis/study.h"

namespace bw {

/// Keeps suggestions from breaking the intents of a valid level. One that failed already is not guarded;
/// one that is too hard to judge is.
class IntentGuard {
public:
    /// The study must outlive this.
    IntentGuard(const Level& level, const Study& study);

    /// What can be told with no search.
    bool allowsLength(Length length) const;
    /// Whether each intent is proven of a changed level.
    bool allows(const Level& changed) const;

private:
    const Study& m_study;
    std::vector<Intent> m_guarded;
};

} // namespace bw
