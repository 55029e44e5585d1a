#pragma once

#include "core/rolling/roll.h"
#include "editor/painting/scene.h"
#include "editor/rolling/painting/solid.h"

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

/// Works out what a frame shows. A move is a roll about an edge and then its sequel, if it has one:
/// bridges swing, the block splits, sinks into the goal, or falls.
class BlockMotion {
public:
    BlockMotion(const Level& level, const Frame& frame);

    double seconds() const;
    std::vector<Body> bodies() const;
    /// How far a bridge is out, from 0 to 1.
    double extension(std::size_t bridge) const;
    /// The point of the ground that the camera should follow.
    QPointF centre() const;

    /// The cells through which the block is falling.
    std::optional<Block> gap() const;
    /// The fragile tile that has given way, and its pieces.
    std::optional<Cell> brokenTile() const;
    std::vector<Body> shards() const;

private:
    bool isSolid(Cell cell) const;
    double rollProgress() const { return std::min(m_frame.progress * seconds() / rollSeconds, 1.0); }
    double sequelProgress() const;
    double fallProgress() const;
    std::vector<Body> settled(Block block) const;
    std::vector<Body> flyingCubes() const;
    Body fallingBody() const;

    static constexpr double rollSeconds = 0.24;

    const Level& m_level;
    const Frame& m_frame;
    Stance m_from;
    Stance m_to;
    Block m_mover;  ///< The whole block, or the one cube as if it stood.
    Block m_landed; ///< Where the roll puts the mover.
    double m_sequelSeconds = 0;
};

} // namespace bw::rolling
