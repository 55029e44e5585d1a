#pragma once

#include "core/search/search_options.h"

namespace bw {

/// Tells from a proof's recent growth whether it could ever get to a depth.
class ProofForecast {
public:
    void note(const Progress& proof) {
        if (proof.states < m_milestone)
            return;
        if (m_depth)
            m_gain = proof.depth - *m_depth + 1;
        m_depth = proof.depth;
        m_isEarly = proof.states < leastTelling;
        m_milestone = proof.states * growth;
    }
    /// Whether each further move costs it many times the work so far.
    bool isSteep() const { return m_gain && *m_gain <= 2; }
    bool mayReach(Length depth) const {
        return !m_gain || (m_isEarly && !isSteep()) || (depth - *m_depth) / mostGrowths < *m_gain;
    }

private:
    static constexpr std::uint64_t growth = 8;
    /// Far more than any machine could do, as growth slows once a search has seen most positions.
    static constexpr Length mostGrowths = 10;
    /// With fewer positions, only the steepest growth says anything of what is to come.
    static constexpr std::uint64_t leastTelling = 20'000'000;

    std::uint64_t m_milestone = 8'000; ///< In positions.
    std::optional<Length> m_depth;     ///< At the last milestone.
    std::optional<Length> m_gain;      ///< At most, since the one before.
    bool m_isEarly = true;
};

} // namespace bw
