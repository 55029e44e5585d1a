#pragma once

#include "core/model/level.h"

#include <QImage>
#include <QRectF>

class QPainter;
class QPalette;

namespace bw {

struct Theme;

enum class Projection : std::uint8_t {
    Plan, ///< From above: cell [row, column] is the unit square at x = column, y = row.
    Play  ///< As the family is played, which may be the plan.
};

/// One moment of play: `move` leads from `from` to `to`, and `progress` runs from 0 to 1.
struct Frame {
    Position from;
    Position to;
    std::optional<Move> move;
    double progress = 1;

    bool refused = false; ///< The rules forbid `move`: show what goes wrong, and then `from` again.
    std::optional<std::size_t> held; ///< Which of the cells of `to` the player steers.
    QPointF pull;                    ///< How far the held one is drawn from its cell.
    std::optional<Move> hint;
    double triumph = 0; ///< Runs from 0 to 1 after a win.

    static Frame still(const Position& position) { return {position, position}; }
};

/// A level made ready to paint, in units of one cell. Needs no display, and may be used on any one thread.
class Scene {
public:
    virtual ~Scene() = default;

    virtual QRectF bounds() const = 0;
    /// The level as it is drawn, which may be unfinished or faulty. Only `visible` need be painted.
    virtual void paintStart(QPainter& painter, const QRectF& visible) const = 0;
    /// A moment of play on a valid level.
    virtual void paint(QPainter& painter, const QRectF& visible, const Frame& frame) const = 0;

    /// Where the action is, for a view that cannot show the whole board.
    virtual QPointF focus(const Frame& frame) const = 0;
    /// How long the frame's move takes at normal speed.
    virtual double seconds(const Frame& frame) const = 0;
    /// What the picture calls the mover; empty if there is only one.
    virtual QString moverName(const Move& move) const = 0;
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
