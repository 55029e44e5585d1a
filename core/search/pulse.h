#pragma once

#include "core/search/state_store.h"

namespace bw {

/// Tells a Watch of a store's growth, often enough to stop at once and seldom enough to cost nothing.
class Pulse {
public:
    Pulse(Watch& watch, const StateStore& store) : m_watch(watch), m_store(store) {}
    Pulse(const Pulse&) = delete;
    Pulse& operator=(const Pulse&) = delete;
    ~Pulse() { m_watch.count(m_store.size() - m_reported); }

    /// Call for each successor.
    void beat() {
        if (++m_beats % beatsPerCheck == 0)
            m_watch.advance(m_store.size() - std::exchange(m_reported, m_store.size()));
    }

private:
    static constexpr unsigned beatsPerCheck = 2048;

    Watch& m_watch;
    const StateStore& m_store;
    std::size_t m_reported = 0;
    unsigned m_beats = 0;
};

} // namespace bw
