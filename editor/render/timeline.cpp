#include "editor/render/timeline.h"

#include <cmath>

namespace bw {
namespace {

/// A position of many pieces is large, so only some are kept and the rest are played again.
constexpr std::size_t movesPerCheckpoint = 32;

} // namespace

Timeline::Timeline(LevelPtr level, Moves moves)
    : m_level(std::move(level)), m_moves(std::move(moves)), m_checkpoints{m_level->startPosition()} {
    Position position = m_checkpoints.front();
    for (std::size_t played = 0; played < m_moves.size();) {
        Transition next = m_level->play(position, m_moves[played]);
        if (!next) {
            m_refusedMove = m_moves[played];
            m_moves.resize(played);
            break;
        }
        position = std::move(next.to);
        if (++played % movesPerCheckpoint == 0)
            m_checkpoints.push_back(position);
    }
}

Position Timeline::positionAfter(int moveCount) const {
    const auto count = std::size_t(moveCount);
    Position position = m_checkpoints[count / movesPerCheckpoint];
    for (std::size_t i = count - count % movesPerCheckpoint; i < count; ++i)
        position = m_level->play(position, m_moves[i]).to;
    return position;
}

Frame Timeline::frameAt(double time) const {
    const int begun = std::clamp(int(std::ceil(time)), 0, length());
    if (begun == 0)
        return Frame::still(m_checkpoints.front());
    return Frame::of(*m_level, positionAfter(begun - 1), m_moves[std::size_t(begun - 1)],
                     std::min(time - (begun - 1), 1.0));
}

} // namespace bw
