#pragma once

#include "core/model/level.h"

#include <QImage>
#include <QRectF>

class QPainter;
class QPalette;

namespace bw {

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
};

std::unique_ptr<Scene> makeScene(LevelPtr level, Projection projection, const QPalette& palette);

/// The level's start, fitted into `pixels` on a transparent ground.
QImage thumbnail(const LevelPtr& level, QSize pixels, const QPalette& palette);

} // namespace bw
