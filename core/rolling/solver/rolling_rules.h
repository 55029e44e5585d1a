#pragma once

#include "core/rolling/roll.h"
#include "core/search/rules.h"

#include <unordered_map>

namespace bw::rolling {

/// Every rolling rule, for the general searches. A state is both cells, then the bridges if they do not fit
/// in the same word.
class RollingRules {
public:
    RollingRules(const Level& level, const Restriction& restriction);

    std::vector<Word> start() const;
    bool isGoal(State state) const { return unpack(state).block == Block{m_goal, m_goal}; }
    Position positionOf(State state) const { return rolling::positionOf(unpack(state)); }
    Moves movesAlong(std::span<const State> path) const;
    /// How far the block's halves are from the goal, as the crow flies.
    std::uint32_t remoteness(State state) const;

    template <class Visit>
    void forEachSuccessor(State state, Visit visit) const {
        forEachRoll(unpack(state),
                    [&](Direction, Cell, const Stance& next) { visit(State(pack(next).data(), m_words)); });
    }

private:
    static constexpr unsigned coordinateBits = 11;
    static constexpr unsigned blockBits = 4 * coordinateBits;
    static_assert(maxSide <= 1 << coordinateBits);

    template <class Visit>
    void forEachRoll(const Stance& stance, Visit visit) const {
        if (stance.block == Block{m_goal, m_goal})
            return;
        const auto ground = [this](Cell cell) -> const Ground& { return groundAt(cell); };
        for (const Direction direction : allDirections)
            for (const Cell cube : {stance.block.first, stance.block.second}) {
                if (const std::optional<Stance> next = roll(stance, direction, cube, ground))
                    visit(direction, cube, *next);
                if (!stance.block.isSplit())
                    break;
            }
    }

    const Ground& groundAt(Cell cell) const;
    Ground& specialGround(Cell cell);
    std::array<Word, 2> pack(const Stance& stance) const;
    Stance unpack(State state) const;

    TileMap m_tiles;
    TileMap m_special; ///< Floor where m_grounds has an entry.
    std::unordered_map<std::size_t, Ground> m_grounds;
    Stance m_start;
    Cell m_goal;
    std::size_t m_words;
};

} // namespace bw::rolling
