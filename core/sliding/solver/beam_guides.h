#pragma once

#include "core/search/quick_searches.h"
#include "core/search/random.h"
#include "core/sliding/solver/place_weights.h"

namespace bw::sliding {

/// For boards on which most moves only make room. A bucket is a place of the goal's piece, and a child ranks
/// well if the piece that moved has seldom been kept in its new place beside the others in theirs.
class PairGuide final : public BeamGuide {
public:
    struct Tuning {
        bool isByBucket;    ///< Whether each bucket keeps its own counts.
        bool addsPairs;     ///< Whether all of a child's pairs add up, or only its rarest matters.
        float parentWeight; ///< The share of its parent's cost that a child has too.
        PlaceWeights::Tuning weights;
    };

    PairGuide(const SlidingSpace& space, Tuning tuning, std::size_t width, std::uint64_t seed,
              const Watch& watch);

    Rank rank(const Word* child, Link link) override;
    void keep(const Word* child, Link link, float cost) override;
    bool learnsAtOnce() const override { return true; }
    void endLayer() override;

private:
    /// The positions that were kept of one layer.
    struct Layer {
        explicit Layer(MemoryBudget& memory)
            : lineups(memory), places(memory), stages(memory), costs(memory) {}

        BudgetVector<Corner> lineups;
        BudgetVector<GoalDistance::Place> places; ///< For each of their slots.
        BudgetVector<GoalDistance::Stage> stages;
        BudgetVector<float> costs;
    };

    float* rowOf(const GoalDistance::Stage& stage, const Hop& hop) const;

    const SlidingSpace& m_space;
    Tuning m_tuning;
    Random m_random;
    GoalDistance m_distance;
    PlaceWeights m_weights;
    /// For each pair of places, 1 / (n + 1) if it was kept n times. Rows begin at a hash, and an overlap only
    /// misjudges a rank.
    Buffer<float> m_rarity;
    Layer m_parents;
    Layer m_kept;
};

} // namespace bw::sliding
