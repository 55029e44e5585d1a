#pragma once

#include "editor/render/scene.h"

namespace bw {

/// The positions of a replay, any of which is at hand at once however long it is.
class Timeline {
public:
    /// The level is valid. The replay ends before the first move that is not legal.
    Timeline(LevelPtr level, Moves moves);

    const LevelPtr& level() const { return m_level; }
    const Moves& moves() const { return m_moves; }
    /// The first move that is not legal.
    const std::optional<Move>& refusedMove() const { return m_refusedMove; }
    int length() const { return int(m_moves.size()); }

    Position positionAfter(int moveCount) const;
    /// `time` counts moves: 2.5 is half way through the third.
    Frame frameAt(double time) const;

private:
    LevelPtr m_level;
    Moves m_moves;
    std::optional<Move> m_refusedMove;
    std::vector<Position> m_checkpoints;
};

} // namespace bw
