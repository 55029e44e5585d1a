#pragma once

#include "core/search/buffer.h"
#include "core/sliding/solver/sliding_rules.h"

#include <map>

namespace bw::sliding {

/// Ranks positions for a best-first search on boards too large to sweep. Lower is more promising.
///
/// Distance to the goal says little, since most moves only make room. So positions are sorted into stages,
/// by where the goal piece is and how crowded its next step is, and one ranks well if it shows some piece in
/// a place where that piece has seldom been seen in its stage.
class NoveltyGuide {
public:
    struct Tuning {
        std::uint32_t stepWeight; ///< A step from the goal, where a place seen twice as often costs 16.
        int crowdRadius;          ///< How far from the next step a piece still counts as in the way.
    };

    NoveltyGuide(const SlidingRules& rules, Tuning tuning, MemoryBudget& memory);

    std::uint32_t operator()(State state);

private:
    /// One goal, and the piece nearest to it.
    struct Chase {
        std::size_t target = 0;
        std::size_t slot = 0;
        int steps = 0;
    };

    Chase nearestPiece(std::size_t target, const SlidingRules::Corners& corners) const;
    const Grid<std::uint8_t>& crowdWeights(const Chase& chase, Cell corner);
    int crowding(const Chase& chase, const SlidingRules::Corners& corners);

    const SlidingRules& m_rules;
    Tuning m_tuning;
    std::vector<Grid<int>> m_stepsToTarget;
    std::vector<std::vector<std::size_t>> m_candidateSlots;
    std::map<std::pair<std::size_t, Cell>, Grid<std::uint8_t>> m_crowdWeights;
    Buffer<std::uint16_t> m_sightings; ///< By hash: a collision only misjudges a rank.
};

} // namespace bw::sliding
