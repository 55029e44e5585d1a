#pragma once

#include "core/search/quick_searches.h"
#include "core/sliding/solver/ways_out.h"

namespace bw::sliding {

/// For boards that must be cleared. A child's distance is the exits that it still needs. It ranks well if
/// little is left on the board, if its move clears its parent's ways out, and if that puts a piece where none
/// of its group has been kept at that distance. A piece with a deadline weighs more.
class ClearingGuide final : public BeamGuide {
public:
    ClearingGuide(const SlidingSpace& space, std::uint64_t seed, const Watch& watch);

    Rank rank(const Word* child, Link link) override;
    void keep(const Word* child, Link link, float cost) override;
    void endLayer() override;

private:
    /// What is left to do, whatever is in the way.
    struct Load {
        std::uint32_t exits = 0;
        double cost = 0;
    };

    Load loadOf(const Word* key, SlidingSpace::Lineup& lineup) const;
    void turnToParent(std::size_t parent);
    double worthOf(std::size_t slot, int blockage) const;
    /// What the parent's ways out are worth after the move. A piece that sheds a layer `stays`.
    double worthAfter(const Hop& hop, std::size_t mover, bool stays);
    bool& hasBeenKept(std::uint32_t exits, std::size_t group, Corner corner) const;

    const SlidingSpace& m_space;
    Random m_random;
    double m_urgency;
    double m_wayWorth;
    double m_noveltyWorth;
    double m_cellWorth;
    /// By group and by the layers lost, over the empty board. None for a group that may stay.
    std::vector<std::vector<Grid<int>>> m_stepsOut;
    Buffer<bool> m_hasBeenKept;
    BudgetVector<Word> m_parents;
    BudgetVector<Word> m_kept;

    std::optional<std::size_t> m_parent;
    WaysOut m_ways;
    double m_parentWorth = 0;
    std::vector<int> m_changes; ///< By slot, of its way's blockage.
};

} // namespace bw::sliding
