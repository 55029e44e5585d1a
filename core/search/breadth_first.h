#pragma once

#include "core/search/state_store.h"

namespace bw {

/// Tells a Watch of a store's growth, often enough to stop at once and seldom enough to cost nothing.
class Pulse {
public:
    Pulse(Watch& watch, const StateStore& store) : m_watch(watch), m_store(store) {}
    Pulse(const Pulse&) = delete;
    Pulse& operator=(const Pulse&) = delete;
    ~Pulse() { m_watch.count(m_store.size() - m_reported); }

    /// Call for each successor.
    void beat() {
        if (++m_beats % beatsPerCheck == 0)
            m_watch.advance(m_store.size() - std::exchange(m_reported, m_store.size()));
    }

private:
    static constexpr unsigned beatsPerCheck = 2048;

    Watch& m_watch;
    const StateStore& m_store;
    std::size_t m_reported = 0;
    unsigned m_beats = 0;
};

/// The shortest solution under any rules, whether or not their moves can be undone.
template <Rules R>
Verdict searchBreadthFirst(const R& rules, Watch& watch) {
    StateStore store(rules.start(), watch.memory());
    Pulse pulse(watch, store);
    if (rules.isGoal(store[0]))
        return Verdict::shortest(0, {});

    StateStore::Index next = 0;
    std::optional<StateStore::Index> goal;
    for (Length depth = 1; next < store.size(); ++depth) {
        watch.proveAtLeast(depth);
        for (const std::size_t layerEnd = store.size(); next < layerEnd; ++next) {
            rules.forEachSuccessor(store[next], [&](State state) {
                const StateStore::Entry entry = store.add(state, next, watch);
                if (entry.isNew && !goal && rules.isGoal(state))
                    goal = entry.index;
                pulse.beat();
            });
            if (goal)
                return Verdict::shortest(
                    depth, watch.options().wantMoves ? rules.movesAlong(store.pathTo(*goal)) : Moves());
        }
    }
    return Verdict::unsolvable();
}

} // namespace bw
