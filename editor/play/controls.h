#pragma once

#include "core/model/level.h"

#include <QPointF>
#include <QStringList>

namespace bw {

/// The facet that turns a player's keys and pointer into a family's moves. Every level given is valid.
/// A mover is the number of a piece or a cube, and points are in the plan.
class Controls {
public:
    /// What a drag has come to so far.
    struct Drag {
        std::optional<Move> move;     ///< What letting go would play.
        bool carries = false;         ///< The mover goes with the pointer.
        std::size_t stepsCarried = 0; ///< Those of the move that need no animation afterwards.
        QPointF pull;
    };

    virtual ~Controls() = default;

    virtual QString instructions(const Position& position) const = 0;
    // These two are for a student. They are empty in a family whose positions are more than a block's pose.
    /// The name of a way to lie: on a rectangle of that size, or else in parts.
    virtual QString wayOfLying(const Level& /*level*/, std::optional<Size> /*face*/) const { return {}; }
    /// "Row 2, column 3, standing".
    virtual QString poseInWords(const Level& /*level*/, const Position& /*position*/) const { return {}; }
    /// What else tells the position from others, if anything: "Bridges out: A".
    virtual QStringList restInWords(const Level& /*level*/, const Position& /*position*/) const { return {}; }
    /// Whether `solveByRows` takes the level.
    virtual bool hasRowMethod(const Level& /*level*/) const { return false; }
    /// The moves of whatever a move pushes ahead of it, which are played first.
    virtual Moves pushedAhead(const Level& /*level*/, const Position& /*position*/,
                              const Move& /*move*/) const {
        return {};
    }
    /// What the player can choose between, in order; empty if there is no choice to make.
    virtual std::vector<std::size_t> choices(const Level& level, const Position& position) const = 0;
    /// The move for an arrow key, which may be illegal.
    virtual std::optional<Move> step(const Level& level, const Position& position,
                                     std::optional<std::size_t> held, Direction direction) const = 0;
    /// What the player holds in a position just before or just after `move`. At the outset the move is empty.
    virtual std::optional<std::size_t> heldFor(const Level& level, const Position& position,
                                               const Move& move) const = 0;

    /// Why a move is refused, by what a player can see. Empty if that is plain.
    virtual QString wordsFor(const Diagnostic& /*refusal*/) const { return {}; }

    virtual std::optional<std::size_t> moverAt(const Level& level, const Position& position,
                                               QPointF point) const = 0;
    /// The pointer went down at `from` and is now at `to`.
    virtual Drag drag(const Level& level, const Position& position, std::optional<std::size_t> held,
                      QPointF from, QPointF to) const = 0;
};

const Controls& controlsFor(std::string_view kind);

} // namespace bw
