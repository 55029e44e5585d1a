#include "core/design/intent_guard.h"

#include "core/analysis/claims.h"

namespace bw {

IntentGuard::IntentGuard(const Level& level, const Study& study) : m_study(study) {
    const Study quiet(study.search());
    ClaimChecker checker(level, quiet);
    for (const Intent& intent : level.annotations.intents)
        if (checker.check(intent).holds != false)
            m_guarded.push_back(intent);
}

bool IntentGuard::allowsLength(Length length) const {
    return std::ranges::all_of(m_guarded, [length](const Intent& intent) {
        const auto* range = std::get_if<Intent::LengthWithin>(&intent.claim);
        return !range || (length >= range->least && length <= range->most);
    });
}

bool IntentGuard::allows(const Level& changed) const {
    if (m_guarded.empty())
        return true;
    const Study quiet(m_study.trial(m_study.memory().limit()));
    ClaimChecker checker(changed, quiet);
    // An edit may take an intent away with the piece that it names.
    return std::ranges::all_of(m_guarded, [&](const Intent& intent) {
        return std::ranges::count(changed.annotations.intents, intent) != 0 &&
               checker.check(intent).holds == true;
    });
}

} // namespace bw
