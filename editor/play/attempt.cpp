#include "editor/play/attempt.h"

namespace bw {

Attempt::Attempt(LevelPtr level, Position origin)
    : m_level(std::move(level)), m_positions{std::move(origin)} {}

Moves Attempt::moves() const {
    return m_level->regroupedFrom(origin(), m_gestures, m_level->countingMetric());
}

Frame Attempt::play(const Move& move, bool isPushedByNext) {
    Frame frame = Frame::of(*m_level, position(), move);
    if (!frame.refusal) {
        m_gestures.push_back(move);
        m_pushed.push_back(isPushedByNext);
        m_positions.push_back(frame.to);
    }
    return frame;
}

Frame Attempt::undo() {
    const auto countOfLast = [this](std::size_t gestures) {
        return m_level
            ->regroupedFrom(m_positions[m_gestures.size() - gestures], std::span(m_gestures).last(gestures),
                            m_level->countingMetric())
            .size();
    };
    std::size_t taken = 1;
    while (taken < m_gestures.size() && countOfLast(taken + 1) == 1)
        ++taken;

    const std::size_t kept = m_gestures.size() - taken;
    const Move whole =
        m_level->regroupedFrom(m_positions[kept], std::span(m_gestures).last(taken), Metric::Move).front();
    Frame frame = Frame::of(*m_level, m_positions[kept], whole, 1);
    m_gestures.resize(kept);
    m_pushed.resize(kept);
    m_positions.resize(kept + 1);
    return frame;
}

} // namespace bw
