#pragma once

#include "core/analysis/study.h"
#include "core/model/grid.h"
#include "core/rolling/roll.h"

namespace bw::rolling {

/// Rolls everywhere on a board, ignoring its goal: one search then gives the length for every goal that
/// could be chosen. Made to be run again and again on boards of one size, with at most three bridges.
class Survey {
public:
    Survey(Size size, bool withSplitters, const Study& study);

    /// Throws as `Watch::guard` expects.
    void run(const Level& level);

    /// The fewest rolls that leave the block standing on a cell; negative if none do.
    int rollsToStandOn(Cell cell) const { return m_rollsToStand[cell]; }
    /// Marks every cell that the block can touch.
    void markTouched(Grid<std::uint8_t>& touched) const;

private:
    void readGround(const Level& level);
    Ground& ownGround(Cell cell);
    std::size_t paddedIndex(Cell cell) const { return m_padded.indexOf(cell + Cell{margin, margin}); }
    std::size_t slotOf(Block block) const;
    void visit(const Stance& stance, int rolls);

    static constexpr int margin = 2; ///< As far as one roll can reach past the edge.

    const Study& m_study;
    Size m_size;
    Size m_padded;
    std::vector<Ground> m_grounds;
    BudgetVector<std::uint8_t> m_groundOfCell;
    /// For each place of the block, one bit for each state of the bridges.
    BudgetVector<std::uint8_t> m_seen;
    BudgetVector<Stance> m_queue;
    Grid<int> m_rollsToStand;
};

} // namespace bw::rolling
