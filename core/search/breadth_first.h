#pragma once

#include "core/search/pulse.h"
#include "core/search/thread_team.h"

namespace bw {

/// The shortest solution under any rules, whether or not their moves can be undone.
template <Rules R>
class BreadthFirst {
public:
    BreadthFirst(const R& rules, Watch& watch)
        : m_rules(rules),
          m_watch(watch),
          m_store(rules.start(), watch.memory()),
          m_pulse(watch, m_store),
          m_team(watch.options().threads) {}

    /// The start must not be a goal.
    Verdict run() {
        constexpr std::size_t parentsPerThread = 256;
        for (Length depth = 1; m_next < m_store.size(); ++depth) {
            m_watch.proveAtLeast(depth);
            for (const std::size_t layerEnd = m_store.size(); m_next < layerEnd && !m_goal;) {
                if (m_team.size() > 1 && layerEnd - m_next >= parentsPerThread * m_team.size())
                    expandTogether(layerEnd);
                else
                    expandOne();
            }
            if (m_goal)
                return Verdict::shortest(depth, m_watch.options().wantMoves
                                                    ? m_rules.movesAlong(m_store.pathTo(*m_goal))
                                                    : Moves());
        }
        return Verdict::unsolvable();
    }

private:
    using Index = StateStore::Index;

    void admit(State state, Index parent) {
        const StateStore::Entry entry = m_store.add(state, parent, m_watch);
        if (entry.isNew && !m_goal && m_rules.isGoal(state))
            m_goal = entry.index;
        m_pulse.beat();
    }

    void expandOne() {
        const auto parent = Index(m_next++);
        m_rules.forEachSuccessor(m_store[parent], [&](State state) { admit(state, parent); });
    }

    /// The team lists the successors that the store lacks, each after its parent; then this thread adds them.
    void expandTogether(std::size_t layerEnd) {
        constexpr std::size_t parentsPerClaim = 16;
        constexpr std::size_t wordsPerList = 1 << 15;
        std::vector<BudgetVector<Word>> lists(m_team.size(), BudgetVector<Word>(m_watch.memory()));
        std::atomic<std::size_t> claimed = m_next;
        m_team.run([&](std::size_t member) {
            BudgetVector<Word> list(m_watch.memory());
            for (std::size_t first = 0;
                 list.size() < wordsPerList && (first = claimed.fetch_add(parentsPerClaim)) < layerEnd;) {
                for (std::size_t parent = first; parent < std::min(first + parentsPerClaim, layerEnd);
                     ++parent)
                    m_rules.forEachSuccessor(m_store[Index(parent)], [&](State state) {
                        if (m_store.find(state))
                            return;
                        list.push_back(parent);
                        list.insert(list.end(), state.begin(), state.end());
                    });
                m_watch.check();
            }
            lists[member] = std::move(list);
        });
        m_next = std::min(claimed.load(), layerEnd);

        const std::size_t words = m_store[0].size();
        for (const BudgetVector<Word>& list : lists)
            for (std::size_t i = 0; i < list.size(); i += words + 1)
                admit({&list[i + 1], words}, Index(list[i]));
    }

    const R& m_rules;
    Watch& m_watch;
    StateStore m_store;
    Pulse m_pulse;
    ThreadTeam m_team;
    std::size_t m_next = 0;
    std::optional<Index> m_goal;
};

} // namespace bw
