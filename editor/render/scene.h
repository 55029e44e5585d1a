#pragma once

#include "core/model/level.h"

#include <QColor>
#include <QImage>
#include <QRectF>

#include <set>

class QPainter;
class QPalette;

namespace bw {

struct Theme;

enum class Projection : std::uint8_t {
    Plan, ///< From above: cell [row, column] is the unit square at x = column, y = row.
    Play  ///< As the family is played, which may be the plan.
};

/// One moment of a transition: `progress` runs from 0 to 1. If `move` is refused, what goes wrong is shown,
/// and then `from` again.
struct Frame : Transition {
    Position from;
    std::optional<Move> move;
    double progress = 1;

    std::optional<std::size_t> held; ///< Which of the cells of `to` the player steers.
    QPointF pull;                    ///< How far the held one is drawn from its cell.
    std::optional<Move> hint;        ///< A move from `to`, shown as an arrow.
    std::vector<std::string> pushed; ///< The ids of the pieces that follow the hint's in one push.
    double triumph = 0;              ///< Runs from 0 to 1 after a win.
    bool showsIds = true; ///< Whether pieces with no label bear the letters by which captions call them.
    std::set<std::string> placed; ///< The ids of the pieces that a step-by-step solution is done with.
    std::optional<double> turn;   ///< Of the camera, in degrees; the scene's own choice if empty.

    static Frame still(const Position& position) { return {{position}, position}; }
    static Frame of(const Level& level, const Position& from, const Move& move, double progress = 0) {
        return {level.play(from, move), from, move, progress};
    }
};

/// A level made ready to paint, in units of one cell. Needs no display, and may be used on any one thread.
class Scene {
public:
    virtual ~Scene() = default;

    /// The board, with the picture of the goal that lies beside it if there are several goals.
    virtual QRectF bounds() const = 0;
    /// The board alone. The goal's picture is not painted if only this is visible.
    virtual QRectF boardBounds() const { return bounds(); }
    /// The level as it is drawn, which may be unfinished or faulty. Only `visible` need be painted.
    virtual void paintStart(QPainter& painter, const QRectF& visible) const = 0;
    /// A moment of play on a valid level.
    virtual void paint(QPainter& painter, const QRectF& visible, const Frame& frame) const = 0;

    /// Where the action is, for a view that cannot show the whole board.
    virtual QPointF focus(const Frame& frame) const = 0;
    /// Where the camera, now at the frame's `turn`, should turn so that the mover hides least.
    virtual std::optional<double> bestTurn(const Frame& /*frame*/) const { return std::nullopt; }
    /// The point of the plan that a mover seen at `point` is on.
    virtual QPointF toPlan(QPointF point, const Frame& /*frame*/) const { return point; }
    /// How long the frame's move takes at normal speed.
    virtual double seconds(const Frame& frame) const = 0;
    /// What the picture calls the mover; empty if there is only one.
    virtual QString moverName(const Move& move) const = 0;
    virtual std::optional<QColor> moverColour(const Move& /*move*/) const { return std::nullopt; }
    /// Whether a hand makes the two in one push, as with number tiles in a line.
    virtual bool arePushedAsOne(const Move& /*first*/, const Move& /*next*/) const { return false; }
    /// For moves that are pushed as one.
    virtual QString pushInWords(std::span<const Move> moves) const { return moveInWords(moves.front()); }
    /// "曹操: right two, down one".
    virtual QString moveInWords(const Move& move) const = 0;
};

/// The facet by which a family is painted.
class Artist {
public:
    virtual ~Artist() = default;
    virtual std::unique_ptr<Scene> makeScene(LevelPtr level, Projection projection,
                                             const Theme& theme) const = 0;
};

std::unique_ptr<Scene> makeScene(LevelPtr level, Projection projection, const QPalette& palette);

/// Maps the whole of `source` to the middle of `target`, as large as fits.
QTransform fitting(const QRectF& source, const QRectF& target);

/// The level's start, fitted into `pixels` on a transparent ground.
QImage thumbnail(const LevelPtr& level, QSize pixels, const QPalette& palette);

} // namespace bw
