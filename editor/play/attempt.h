#pragma once

#include "editor/render/scene.h"

namespace bw {

/// A player's moves on a valid level, from its start or from some other position.
class Attempt {
public:
    Attempt(LevelPtr level, Position origin);

    const LevelPtr& level() const { return m_level; }
    /// For a level that plays like the present one.
    void replaceLevel(LevelPtr level) { m_level = std::move(level); }

    const Position& origin() const { return m_positions.front(); }
    const Position& position() const { return m_positions.back(); }
    bool isWon() const { return m_level->isWon(position()); }
    bool isFromStart() const { return origin() == m_level->startPosition(); }
    bool canUndo() const { return !m_gestures.empty(); }

    /// The moves so far, each counting as one under the level's metric.
    Moves moves() const;
    Length count() const { return Length(moves().size()); }

    /// Plays the move if it is legal. Either way, returns what to show.
    Frame play(const Move& move, bool isPushedByNext = false);
    /// Whether the last move was only the front of a push.
    bool isMidPush() const { return canUndo() && m_pushed.back(); }
    /// Takes back the last gesture, with those before it that counted as one with it. Returns them as one
    /// frame, to be shown backwards.
    Frame undo();

private:
    LevelPtr m_level;
    Moves m_gestures;
    std::vector<bool> m_pushed; ///< For each gesture.
    std::vector<Position> m_positions;
};

} // namespace bw
