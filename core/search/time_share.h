#pragma once

#include "core/search/search_options.h"

namespace bw {

/// Divides time between a proof and the approximate searches, in rounds that double in length. The proof
/// has the first part of each, and the last round ends with the timeout. So an easy level meets no other
/// search, and at no moment have the others had more than their share.
class TimeShare {
public:
    explicit TimeShare(std::optional<Seconds> timeout) : m_last(timeout.value_or(Seconds(1e9))) {}

    /// If the approximate searches should have a turn now, when it ends.
    std::optional<Seconds> turnAt(Seconds now, double share) const {
        // A trial must fit in one turn, so a larger share has a longer last round.
        Seconds end = m_last;
        for (double growth = std::max(2.0, 10 * share);
             end / growth > now && end / growth * share >= shortestTurn; growth = 2)
            end /= growth;
        const bool isDue = now < end && end > m_served && now - m_spent >= end * (1 - share);
        return isDue ? std::optional(end) : std::nullopt;
    }
    /// Of a turn that was to last until `end`.
    void noteTurn(Seconds length, Seconds end) {
        m_spent += length;
        m_served = end;
    }
    Seconds spent() const { return m_spent; }

private:
    static constexpr Seconds shortestTurn{0.01};

    Seconds m_last;
    Seconds m_spent{};
    Seconds m_served{};
};

} // namespace bw
