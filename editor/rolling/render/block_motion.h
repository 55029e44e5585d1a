#pragma once

#include "core/rolling/rules.h"
#include "editor/render/scene.h"
#include "editor/rolling/render/solid.h"

namespace bw::rolling {

/// The block, or one cube, at some moment.
struct Body {
    Solid solid;
    double opacity = 1;
    double home = 0; ///< Runs to 1 as it sinks into the goal.
    bool falling = false;
    bool waiting = false; ///< The cube that the player is not steering.
};

/// The block at rest on its cells: one body, or two cubes.
std::vector<Body> bodiesAtRest(Block block);

/// Times what a frame shows. A move is a tip over an edge, a skid if it lands on ice, and then its sequel if
/// it has one: every other event at once, or sinking into the goal.
class BlockMotion {
public:
    /// Both must outlive this.
    BlockMotion(const Level& level, const Frame& frame);

    double seconds() const { return m_tipSeconds + m_skidSeconds + m_sequelSeconds; }
    /// How far the sequel is, from 0 to 1.
    double sequel() const;
    std::vector<Body> bodies() const;
    /// The point of the ground that the camera should follow.
    QPointF centre() const;
    /// The ground that it has just skidded over; null if there is none.
    QRectF skidMarks() const;
    /// The cells through which the block is falling; null if it is not.
    QRectF gap() const;
    /// How far a fall is, from 0 to 1. After that the block comes back where it was.
    double fall() const;

private:
    double elapsed() const { return m_frame.progress * seconds(); }
    Direction way() const { return m_frame.move->path.front(); }
    /// Where the mover is after its tip.
    QRectF skidding() const;
    Solid tipped(double degrees) const;
    Body mover() const;
    Body fallingBody() const;
    Body teleportingBody(const Event& arrival) const;
    std::vector<Body> flyingCubes(const Event& arrival) const;
    std::vector<Body> settled(double sinking) const;

    const Frame& m_frame;
    Block m_before;
    Block m_after;
    bool m_isWon;
    bool m_hitsWall = false;
    double m_height = 1; ///< Of the mover, once it has tipped.
    double m_tipSeconds = 0.24;
    double m_skidSeconds = 0;
    double m_sequelSeconds = 0;
};

} // namespace bw::rolling
