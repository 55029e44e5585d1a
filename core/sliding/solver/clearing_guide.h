#pragma once

#include "core/search/quick_searches.h"
#include "core/sliding/solver/ways_out.h"

namespace bw::sliding {

/// For boards that must be cleared. A child's distance is the exits that it still needs. It ranks well if its
/// free cells lie together, if its move clears its parent's ways out, and if that puts a piece where none of
/// its group has been kept at that distance. While a deadline runs, moves near its piece come first.
class ClearingGuide final : public BeamGuide {
public:
    ClearingGuide(const SlidingSpace& space, std::uint64_t seed, const Watch& watch);

    Rank rank(const Word* child, Link link) override;
    void keep(const Word* child, Link link, float cost) override;
    void endLayer() override;

private:
    /// What is known of a slot's piece wherever it is.
    struct Weights {
        std::vector<CellSet::Row> rows; ///< Of its shape.
        float cost;                     ///< Of its being on the board.
        float perEase = 0;
        float perStep = 0;
        int deadline = INT32_MAX;
        /// By the layers lost, over the empty board. None if it may stay.
        std::vector<Grid<int>> stepsOut;
    };
    /// What is left to do, whatever is in the way.
    struct Load {
        std::uint32_t exits = 0;
        float cost = 0;
        std::optional<Cell> pressed; ///< The corner of the piece whose deadline comes first.
    };

    Weights weightsOf(std::size_t group, float urgency) const;
    Load loadOf(const Word* key, SlidingSpace::Lineup& lineup) const;
    /// Of the parent's ways out, after the move. A piece that sheds a layer `stays`.
    float costOfWays(const Hop& hop, std::size_t mover, bool stays);
    bool& hasBeenKept(std::uint32_t exits, std::size_t group, Corner corner) const;

    const SlidingSpace& m_space;
    Random m_random;
    float m_noveltyWorth;
    float m_perFreePair; ///< Of cells side by side.
    float m_perCellFromPressed;
    float m_noiseWhilePressed;
    std::vector<Weights> m_weights; ///< By slot.
    Buffer<bool> m_hasBeenKept;
    BudgetVector<Word> m_parents;
    BudgetVector<Word> m_kept;

    std::optional<std::size_t> m_parent;
    WaysOut m_ways;
    std::vector<int> m_changes; ///< By slot, of its way's blockage.
};

} // namespace bw::sliding
