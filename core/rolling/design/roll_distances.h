#pragma once

#include "core/analysis/study.h"
#include "core/rolling/rules.h"

namespace bw::rolling {

/// Nonzero on the cells that are marked.
using CellMarks = Grid<std::uint8_t>;

/// Rolls everywhere on a board: one search then gives the length for every goal that could be chosen. Made to
/// be run again and again on boards of one size. The members throw as `Watch::guard` expects.
class RollDistances {
public:
    struct Visit {
        Stance stance;
        int rolls = 0;
        std::uint32_t parent = 0;
        std::uint32_t nextInBucket = 0; ///< Plus one.
        Direction direction = Direction::Up;
        bool movedLastCube = false;
    };

    RollDistances(Size size, const Study& study);

    /// Searches to the level's goal, if it has one, or else to `mostRolls`. False if the positions are too
    /// many for a step of the generator.
    bool run(const Level& level, Length mostRolls = std::numeric_limits<Length>::max());

    /// The visit that won; null if none did.
    const Visit* win() const { return m_hasWon ? &m_visits.back() : nullptr; }
    /// For each place where the block can rest on a smallest face with every gem, the first visit that did,
    /// the nearest first.
    std::span<const std::uint32_t> possibleGoals() const { return m_possibleGoals; }
    const Visit& operator[](std::uint32_t index) const { return m_visits[index]; }

    std::size_t visitCount() const { return m_visits.size(); }
    /// A cell under the block at each stop on its way to a visit.
    std::vector<Cell> stopsTo(const Visit& visit) const;

    /// Marks every cell that the block came to rest on.
    void markReached(CellMarks& marks) const;
    /// Marks every cell that it touches on its way to a visit. The level must still be there.
    void markWayTo(const Visit& visit, CellMarks& marks) const;

private:
    std::uint32_t& bucketOf(const Stance& stance);
    bool isNew(const Stance& stance, std::uint32_t bucket) const;
    void findPossibleGoals(const Level& level);

    const Study& m_study;
    std::optional<RollRules> m_rules;
    BudgetVector<Visit> m_visits;
    BudgetVector<std::uint32_t> m_buckets; ///< The last visit in each, plus one.
    BudgetVector<std::uint32_t> m_possibleGoals;
    bool m_hasWon = false;
};

} // namespace bw::rolling
