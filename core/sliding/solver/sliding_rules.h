#pragma once

#include "core/search/rules.h"
#include "core/sliding/solver/layout.h"

#include <cstring>

namespace bw::sliding {

/// The sliding rules for any board, for the general searches. A state lists the pieces' corners, group
/// after group and in reading order within each, at 16 bits a corner.
class SlidingRules {
public:
    /// 32 × row + column.
    using Corner = std::uint16_t;
    using Corners = std::array<Corner, maxPieces + 1>;

    /// One entry of a state.
    struct Slot {
        std::size_t group;
        std::size_t groupBegin;
        std::size_t groupEnd;
    };

    explicit SlidingRules(std::shared_ptr<const Layout> layout);

    std::vector<Word> start() const;
    bool isGoal(State state) const;
    Position positionOf(State state) const;
    Moves movesAlong(std::span<const State> path) const;

    const Layout& layout() const { return *m_layout; }
    const std::vector<Slot>& slotList() const { return m_slots; }
    static Cell cellOf(Corner corner) { return {corner / maxSide, corner % maxSide}; }
    static Corner cornerAt(Cell cell) { return Corner(cell.row * maxSide + cell.column); }
    static void unpack(State state, Corners& corners) {
        std::memcpy(corners.data(), state.data(), state.size_bytes());
    }

    template <class Visit>
    void forEachSuccessor(State state, Visit visit) const {
        Corners corners;
        unpack(state, corners);
        CellSet taken;
        for (std::size_t slot = 0; slot < m_slots.size(); ++slot)
            toggle(taken, m_slots[slot].group, cellOf(corners[slot]));

        Reach reach;
        std::array<Word, sizeof(Corners) / sizeof(Word)> next;
        for (std::size_t slot = 0; slot < m_slots.size(); ++slot) {
            const std::size_t count = findReach(taken, m_slots[slot].group, cellOf(corners[slot]), reach);
            for (std::size_t i = 1; i < count; ++i) {
                writeMoved(state, slot, reach[i], next.data());
                visit(State(next.data(), state.size()));
            }
        }
    }

private:
    using Reach = std::array<Corner, std::size_t(maxSide) * maxSide>;

    void toggle(CellSet& taken, std::size_t group, Cell corner) const;
    /// Lists `from`, then every corner that one counted move reaches. Returns how many that is.
    std::size_t findReach(CellSet& taken, std::size_t group, Cell from, Reach& reach) const;
    void writeMoved(State state, std::size_t slot, Corner to, Word* next) const;

    std::shared_ptr<const Layout> m_layout;
    std::vector<Slot> m_slots;
    std::vector<std::size_t> m_groupBegins;
    std::vector<std::vector<CellSet::Row>> m_shapeRows;
};

} // namespace bw::sliding
