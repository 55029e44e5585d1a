#pragma once

#include "editor/render/scene.h"

namespace bw {

/// The way that a solution takes whatever must reach the goal: a numbered arrow for each such move.
class Route {
public:
    struct Leg {
        int number = 0; ///< Of the move, from 1.
        QPolygonF line;
        std::optional<QColor> colour; ///< That of the mover, where movers differ.
    };

    /// Of a valid level. A very long solution is traced only so far.
    Route(const LevelPtr& level, const Moves& moves);

    const std::vector<Leg>& legs() const { return m_legs; }
    /// On the plan. Given the number of moves made, it leaves those out and brings out the next few.
    void paint(QPainter& painter, const Theme& theme, std::optional<int> made = std::nullopt) const;

private:
    std::vector<Leg> m_legs;
};

} // namespace bw
