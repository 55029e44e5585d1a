#pragma once

#include "core/search/key_set.h"

namespace bw {

/// The exact distances to the goal in an easier level, one that has every move of the real one and far fewer
/// positions. They are lower bounds for the real one.
class Relaxation {
public:
    static constexpr Length dead = INT32_MAX;

    /// A real key under `mask` is a key of the easier space. Null if that has more than `mostPositions`.
    static std::unique_ptr<Relaxation> of(const StateSpace& easier, const Position& start, Keys mask,
                                          std::size_t mostPositions, Watch& watch);

    Relaxation(Keys mask, Watch& watch)
        : m_mask(std::move(mask)), m_keys(m_mask.size(), watch), m_distances(watch.memory()) {}

    Length fromStart() const { return m_distances[0]; }
    /// An expander like the given one, which leaves out the children that are too far from the goal.
    std::unique_ptr<Expander> bounded(std::unique_ptr<Expander> expander, std::size_t keyWords) const;

private:
    class BoundedExpander;

    Keys m_mask;
    KeySet m_keys;
    BudgetVector<std::int32_t> m_distances;
};

} // namespace bw
